import { xonsh as profile } from "./other_profiles.ts";
import { commonScenarios, scenario } from "./scenarios.ts";
import { RISKY } from "./session.ts";

commonScenarios(profile);

const chain = Array.from({ length: 10 }, (_, index) => `aliases['a${index}'] = 'a${index + 1}'`);
const before = [...chain, "aliases['a10'] = 'git reset'", "aliases['undo'] = 'echo undo; git reset @($args)'"].join(
  "\n",
);
scenario(profile, "follows aliases, and reads commands inside Python", { before }, async (session, terminal) => {
  await session.run("a0 --soft");
  for (const line of ["a0 --hard", "undo --hard", `output = $(${RISKY})`]) {
    terminal.enter(line);
    await session.expectStopped();
  }
});

scenario(
  profile,
  "works with the readline editor",
  { before: "$SHELL_TYPE = 'readline'" },
  async (session, terminal) => {
    terminal.enter(RISKY);
    await session.expectStopped();
  },
);
