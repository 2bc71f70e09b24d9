import assert from "node:assert/strict";
import { findTool } from "../support/product.ts";
import { expansionScenarios, historyScenario } from "./expansion_scenarios.ts";
import { ZSH } from "./profiles.ts";
import { commonScenarios, scenario } from "./scenarios.ts";
import { RISKY } from "./session.ts";

commonScenarios(ZSH);
expansionScenarios(ZSH);
historyScenario(ZSH);

scenario(ZSH, "joins continuation lines, and knows when # is no comment", {}, async (session, terminal) => {
  terminal.enter("git reset \\");
  terminal.enter("--hard");
  await session.expectStopped();
  terminal.enter(`echo # ; ${RISKY}`);
  await session.expectStopped();
  await session.run(`cat >/dev/null <<END\r${RISKY}\rEND`);
  await session.run("setopt interactive_comments");
  await session.run(`echo # ; ${RISKY}`);
  terminal.enter(`${RISKY} # it's C:\\`);
  await session.expectStopped();
});

const definitions = {
  files: { "~/functions/wipe": `${RISKY}\n` },
  after: "fpath+=(~/functions); autoload wipe; alias -g H=--hard; alias -s undo='git reset --hard; true'",
};
scenario(ZSH, "follows global and suffix aliases, and autoloaded functions", definitions, async (session, t) => {
  for (const line of ["git reset H", "all.undo", "wipe"]) {
    t.enter(line);
    await session.expectStopped();
  }
});

const options = { after: "setopt ksh_arrays sh_word_split no_unset rc_quotes extended_glob warn_create_global" };
scenario(ZSH, "works under unusual options", options, async (session, terminal) => {
  await session.run("true");
  terminal.enter(RISKY);
  await session.expectStopped();
  assert.doesNotMatch(terminal.text(), /_shellfirm/);
});

const wrapper = "mine() { touch ~/seen; zle .accept-line }; zle -N accept-line mine";
for (const place of ["before", "after"]) {
  scenario(ZSH, `works with a widget defined ${place} it`, { [place]: wrapper }, async (session, terminal) => {
    terminal.enter(RISKY);
    await session.expectStopped();
    terminal.enter("git reset \\");
    terminal.enter("--hard");
    await session.expectStopped();
    terminal.enter(RISKY);
    await session.expectApproved();
    assert(session.world.exists("~/seen"));
  });

  const plugins = Object.fromEntries(
    ["zsh-autosuggestions", "zsh-syntax-highlighting"]
      .map((name) => [name, findTool(`${name}.zsh`, [`/usr/share/${name}`])]),
  );
  const load = Object.values(plugins).map((path) => `source ${path}`).join("\n");
  const profile = { ...ZSH, tools: { ...ZSH.tools, ...plugins } };
  scenario(profile, `works with the usual plugins loaded ${place} it`, { [place]: load }, async (session, terminal) => {
    terminal.enter(RISKY);
    await session.expectStopped();
    terminal.enter(RISKY);
    await session.expectApproved();
  });
}
