import assert from "node:assert/strict";
import { findTool } from "../support/product.ts";
import { commonScenarios, scenario } from "./scenarios.ts";
import { PROMPT, RISKY } from "./session.ts";

const elvish = findTool("elvish");
const profile = {
  name: "elvish",
  shell: "elvish",
  tools: { elvish },
  start(world, hook, { before, after }) {
    const rc = [
      `set edit:prompt = { put '${PROMPT} ' }`,
      "set edit:rprompt = { }",
      before,
      "eval (slurp < ~/hook.elv)",
    ];
    world.write({ "~/hook.elv": hook, "~/.config/elvish/rc.elv": [...rc, after].join("\n") });
    return [elvish, "-sock", world.path("~/socket"), "-db", world.path("~/history")];
  },
  block: (command) => ["if $true {", command, "}"],
  keepsLine: true,
};

commonScenarios(profile);

const before = "fn undo {|mode| git reset $mode }";
scenario(profile, "follows functions from the rc file and from the prompt", { before }, async (session, terminal) => {
  await session.run("undo --soft");
  terminal.enter("undo --hard");
  await session.expectStopped();
  await session.run("fn wipe {|@words| undo $@words }");
  terminal.enter("wipe --hard");
  await session.expectStopped();
});

const after = `
set edit:insert:binding[Enter] = { print pressed > ~/pressed; edit:smart-enter }
set edit:insert:binding[Ctrl-X] = $edit:return-line~`;
scenario(profile, "keeps and guards bindings that are made after it", { after }, async (session, terminal) => {
  terminal.enter(RISKY);
  await session.expectStopped();
  assert(session.world.exists("~/pressed"));
  terminal.type(RISKY);
  terminal.press("C-x");
  await session.expectStopped();
});
