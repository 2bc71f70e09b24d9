import { powershell as profile } from "./other_profiles.ts";
import { commonScenarios, scenario } from "./scenarios.ts";
import { RISKY } from "./session.ts";

commonScenarios(profile);

const before = "Set-Alias g git\nfunction undo { g reset @args }";
scenario(profile, "follows aliases and functions", { before }, async (session, terminal) => {
  await session.run("undo --soft");
  terminal.enter("undo --hard");
  await session.expectStopped();
});

const after = "Import-Module PSReadLine";
scenario(profile, "survives a later import of the line editor", { after }, async (session, terminal) => {
  terminal.enter(RISKY);
  await session.expectStopped();
});
