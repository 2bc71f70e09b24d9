import assert from "node:assert/strict";
import { elvish as profile } from "./other_profiles.ts";
import { commonScenarios, scenario } from "./scenarios.ts";
import { RISKY } from "./session.ts";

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
