import { findTool } from "../support/product.ts";
import { commonScenarios, scenario } from "./scenarios.ts";
import { PROMPT, RISKY } from "./session.ts";

const xonsh = findTool("xonsh");
const profile = {
  name: "xonsh",
  shell: "xonsh",
  tools: { xonsh },
  start(world, hook, { before, after }) {
    const rc = [`$PROMPT = '${PROMPT} '`, "$XONSH_PROMPT_AUTO_SUGGEST = False", before, "execx($(cat ~/hook.xsh))"];
    world.write({ "~/hook.xsh": hook, "~/.xonshrc": [...rc, after, ""].join("\n") });
    return [xonsh];
  },
  viMode: "$VI_MODE = True",
  block: (command) => ["if True:", command, ""],
  keepsLine: true,
  printStatus: "print(f'status={__xonsh__.history.rtns[-1]}')",
};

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
