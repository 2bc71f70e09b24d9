import { findTool } from "../support/product.ts";
import { commonScenarios, scenario } from "./scenarios.ts";
import { PROMPT, RISKY } from "./session.ts";

const pwsh = findTool("pwsh");
const profile = {
  name: "powershell",
  shell: "powershell",
  tools: { pwsh },
  start(world, hook, { before, after }) {
    const rc = [
      `function prompt { '${PROMPT} ' }`,
      "Set-PSReadLineOption -PredictionSource None",
      before,
      "Get-Content ~/hook.ps1 | Out-String | Invoke-Expression",
      after,
    ];
    world.write({ "~/hook.ps1": hook, "~/.config/powershell/Microsoft.PowerShell_profile.ps1": rc.join("\n") });
    Object.assign(world.env, { POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" });
    return [pwsh, "-NoLogo"];
  },
  viMode: "Set-PSReadLineOption -EditMode Vi",
  block: (command) => ["if ($true) {", command, "}"],
  printStatus: '"status=$LASTEXITCODE"',
  otherKeys: ["C-o"],
};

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
