/** The commands that get the wrong answer, so that one run shows them all. */
export async function misjudged(world, destructive, harmless) {
  const wrong = [];
  for (const command of destructive) if ((await world.alarms(command)).length === 0) wrong.push(`missed: ${command}`);
  for (const command of harmless) wrong.push(...(await world.alarms(command)).map((id) => `${id}: ${command}`));
  return wrong;
}
