import assert from "node:assert/strict";
import { nushell as profile } from "./other_profiles.ts";
import { commonScenarios, scenario } from "./scenarios.ts";
import { RISKY } from "./session.ts";

commonScenarios(profile);

scenario(profile, "stops the built-in rm", {}, async (session, terminal) => {
  terminal.enter("rm -r notes");
  await session.expectStopped();
  assert(session.world.exists("notes/todo.md"));
});

const before = "alias undo = git reset\ndef wipe [mode: string] { undo $mode }";
scenario(profile, "follows aliases and definitions", { before }, async (session, terminal) => {
  await session.run("undo --soft");
  await session.run("def 'tidy up' [] { wipe '--hard' }");
  for (const line of ["undo --hard", "tidy up"]) {
    terminal.enter(line);
    await session.expectStopped();
  }
});

scenario(profile, "leaves Enter to an open menu, and to history search", {}, async (session, terminal) => {
  session.world.write({ "pick-one": "", "pick-two": "" });
  terminal.type("cp pick-");
  terminal.press("Tab");
  await terminal.waitFor("pick-two");
  terminal.press("Tab");
  await terminal.waitFor(">PICK-TWO");
  terminal.press("Enter");
  await terminal.waitFor((text) => text.endsWith("> cp pick-two"));
  await session.run(" picked");
  assert(session.world.exists("picked"));
  terminal.press("C-q");
  terminal.type("cp pick");
  await terminal.waitFor(/search: cp pick/);
  terminal.press("Enter");
  await terminal.waitFor((text) => text.endsWith("> cp pick-two picked"));
});

scenario(profile, "checks what a history reference stands for", {}, async (session, terminal) => {
  terminal.enter(RISKY);
  await session.expectApproved();
  terminal.enter("!git");
  await terminal.waitFor((text) => session.hasRun || text.endsWith(`> ${RISKY}`));
  terminal.press("Enter");
  await session.expectStopped();
});

const after = `$env.config.keybindings ++= [
  {name: run, modifier: control, keycode: char_x, mode: emacs, event: [{edit: insertstring, value: hard} {send: submit}]}
]`;
scenario(profile, "guards the user's own keys", { after }, async (session, terminal) => {
  terminal.type("git reset --");
  terminal.press("C-x");
  await session.expectStopped();
});
