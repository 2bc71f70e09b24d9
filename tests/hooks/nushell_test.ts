import assert from "node:assert/strict";
import { findTool } from "../support/product.ts";
import { commonScenarios, scenario } from "./scenarios.ts";
import { PROMPT, RISKY } from "./session.ts";

const nu = findTool("nu");
const SETTINGS = `
$env.config.show_banner = false
$env.config.use_ansi_coloring = false
$env.PROMPT_COMMAND = "${PROMPT.slice(0, -1)}"
$env.PROMPT_COMMAND_RIGHT = ""
$env.PROMPT_INDICATOR = "> "
$env.PROMPT_INDICATOR_VI_INSERT = "> "
$env.PROMPT_INDICATOR_VI_NORMAL = "> "`;

const profile = {
  name: "nushell",
  shell: "nushell",
  tools: { nu },
  start(world, hook, { before, after }) {
    // Each copy is a file of its own, because one file cannot define a command twice.
    const copies = hook.split(/^(?=# shellfirm's hook)/m);
    copies.forEach((text, index) => world.write({ [`~/hook${index}.nu`]: text }));
    const sources = copies.map((_, index) => `source ~/hook${index}.nu`);
    world.write({ "~/.config/nushell/config.nu": [SETTINGS, before, ...sources, after].join("\n") });
    return [nu];
  },
  viMode: "$env.config.edit_mode = 'vi'",
  block: (command) => ["if true {", command, "}"],
  keepsLine: true,
  printStatus: "print $'status=($env.LAST_EXIT_CODE)'",
};

commonScenarios(profile);

scenario(profile, "stops the built-in rm", {}, async (session, terminal) => {
  terminal.enter("rm -r notes");
  await session.expectStopped();
  assert(session.world.exists("notes/todo.md"));
});

const before = "alias undo = git reset\ndef wipe [mode: string] { undo $mode }";
scenario(profile, "follows aliases and definitions", { before }, async (session, terminal) => {
  await session.run("undo --soft");
  await session.run("def later [] { wipe '--hard' }");
  for (const line of ["undo --hard", "later"]) {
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
  await new Promise((resolve) => setTimeout(resolve, 500));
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
