import assert from "node:assert/strict";
import { World } from "../support/world.ts";

/** The commands that get the wrong answer, so that one run shows them all. */
export async function misjudged(world, destructive, harmless) {
  const wrong = [];
  for (const command of destructive) if ((await world.alarms(command)).length === 0) wrong.push(`missed: ${command}`);
  for (const command of harmless) wrong.push(...(await world.alarms(command)).map((id) => `${id}: ${command}`));
  return wrong;
}

/** Registers a test that none of the commands is misjudged in a new world with these files. */
export function judges(title, destructive, harmless, files = {}) {
  Deno.test(title, async () => {
    using world = new World().write(files);
    assert.deepEqual(await misjudged(world, destructive, harmless), []);
  });
}
