import assert from "node:assert/strict";
import { dirname } from "pathe";
import { findTool } from "../support/product.ts";
import { elvish, nushell, powershell, xonsh } from "./other_profiles.ts";
import { scenario } from "./scenarios.ts";
import { PROMPT, RISKY } from "./session.ts";

const starship = findTool("starship");
const LOADERS = [
  [elvish, "eval (starship init elvish | slurp)"],
  [xonsh, "execx($(starship init xonsh))"],
  [nushell, "source ~/starship.nu"],
  // The transient prompt takes over Enter.
  [powershell, "Invoke-Expression (&starship init powershell); Enable-TransientPrompt"],
];

for (const [plain, loader] of LOADERS) {
  const start = (world, ...rest) => {
    world.env.PATH += `:${dirname(starship)}`;
    const { stdout } = new Deno.Command(starship, { args: ["init", "nu"], env: world.env, clearEnv: true })
      .outputSync();
    world.write({
      "~/starship.nu": new TextDecoder().decode(stdout),
      "~/.config/starship.toml": `add_newline = false\nformat = "star ${PROMPT} "\n`,
    });
    return plain.start(world, ...rest);
  };
  const profile = { ...plain, start, tools: { ...plain.tools, starship } };
  for (const order of ["before", "after"]) {
    scenario(profile, `works with starship loaded ${order} it`, { [order]: loader }, async (session, terminal) => {
      await terminal.waitFor(`star ${PROMPT}`);
      terminal.enter(RISKY);
      assert.match(await session.expectStopped(), /^Command: +git reset --hard/m);
    });
  }
}
