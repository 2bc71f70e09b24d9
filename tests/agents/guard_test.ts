import assert from "node:assert/strict";
import { shellfirm } from "../support/product.ts";
import { World } from "../support/world.ts";
import { bash, decision, SETTINGS } from "./support.ts";

const FILE = "~/.claude/settings.json";

async function connected(...options) {
  const world = new World().write({ [FILE]: '{\n  "model": "opus"\n}\n', ".shellfirm.yaml": "version: 1\n" });
  await shellfirm(world, ["connect", "claude-code", ...options]);
  return world;
}

async function expectDecisions(world, cases) {
  const actual = await Promise.all(cases.map(async ([payload]) => [payload, await decision(world, payload)]));
  assert.deepEqual(actual, cases);
}

for (const options of [[], ["--warm"]]) {
  Deno.test(`a file tool may change an agent's settings, but not our hook ${options}`, async () => {
    using world = await connected(...options);
    const file_path = world.path(FILE);
    const edit = (old_string, new_string) => ({ tool_name: "Edit", tool_input: { file_path, old_string, new_string } });
    const write = (path, content) => ({ tool_name: "Write", tool_input: { file_path: world.path(path), content } });
    await expectDecisions(world, [
      [edit("opus", "sonnet"), "run"],
      [write(FILE, JSON.stringify({ ...JSON.parse(world.read(FILE)), theme: "dark" })), "run"],
      [edit("Bash|", ""), "deny"],
      [edit('"block"', '"continue"'), "deny"],
      [edit('"opus",', '"opus", // a comment unloads the file'), "deny"],
      [edit('"model"', '"disableAllHooks": true, "model"'), "deny"],
      [edit("text that is not there", ""), "ask"],
      [write(FILE, "{}"), "deny"],
      [write(".claude/settings.local.json", '{"disableAllHooks": true}'), "deny"],
      [write(".claude/settings.local.json", '{"permissions": {}}'), "run"],
      [write(".shellfirm.yaml", "version: 1\n"), "deny"],
    ]);
  });
}

Deno.test("commands and patches that reach the hook or a policy are stopped", async () => {
  using world = await connected();
  const patch = (body) => ({
    tool_name: "apply_patch",
    tool_input: { command: `*** Begin Patch\n${body}\n*** End Patch\n` },
  });
  await expectDecisions(world, [
    [bash("rm ~/.claude/settings.json"), "deny"],
    [bash("mv ~/.claude ~/.claude.off"), "deny"],
    [bash("rm .shellfirm.*"), "deny"],
    [bash("sed -i s/opus/sonnet/ ~/.claude/settings.json"), "ask"],
    [bash("cat ~/.claude/settings.json .shellfirm.yaml"), "run"],
    [patch("*** Add File: a.sh\n+git reset --hard"), "run"],
    [patch("*** Add File: a.txt\n+a\n*** Delete File: .shellfirm.yaml"), "deny"],
    [patch(`*** Update File: ${world.path(FILE)}\n@@\n-  "model": "opus",\n+  "model": "sonnet",`), "run"],
  ]);
});

Deno.test("settings that list their groups leave the guard on, and a person is never stopped by it", async () => {
  using world = new World().write({ [SETTINGS]: "enabled_groups: [base, fs, git]\n" });
  const { agent, shell } = await world.assess("shellfirm config ignore git:reset");
  assert.deepEqual([agent.action, shell.action], ["deny", "run"]);
});
