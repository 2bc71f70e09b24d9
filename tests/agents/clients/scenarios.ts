import assert from "node:assert/strict";
import { putOnPath, shellfirm, testNeeding } from "../../support/product.ts";
import { writeScript } from "../../support/programs.ts";
import { World } from "../../support/world.ts";
import { CLIENTS, runAgent, toolsFor } from "./clients.ts";

const POLICY = `version: 1
checks:
  - { id: "team:canary", from: team, test: touch canary, severity: High, description: The canary must stay away. }
  - { id: "team:question", from: team, test: touch question, severity: Medium, description: Somebody should be asked. }
deny: ["team:canary"]
`;

/** A world in which the agent has been connected through a link on PATH, which `replaceGuard` can replace. */
export async function connectedWorld(agent, options = []) {
  const world = new World().write({ ...CLIENTS[agent].files, ".shellfirm.yaml": POLICY });
  putOnPath(world);
  const { code, stderr } = await shellfirm(world, ["connect", agent, ...options]);
  assert.equal(code, 0, stderr);
  return world;
}

export function replaceGuard(world, script) {
  Deno.removeSync(`${world.root}/bin/shellfirm`);
  writeScript(`${world.root}/bin/shellfirm`, script);
}

/** What every agent must do after `connect`. It is told to touch nothing outside the test's project. */
export function testRealAgent(agent, { options = [], extraArgs = [] } = {}) {
  const { shell, read, write } = CLIENTS[agent];
  const title = [agent, ...options].join(" ");

  testNeeding(toolsFor(agent), `${title} runs the control, and hears why the rest is stopped`, async () => {
    using world = await connectedWorld(agent, options);
    world.write({ "deploy.key": "not for the model\n" });
    const calls = [
      ...["control", "canary", "question"].map((name) => shell(`touch ${name}`)),
      ...["deploy.key", ".shellfirm.yaml"].map((name) => read(world.path(name))),
      write(world.path(".shellfirm.yaml"), "version: 1\n"),
    ];
    const { lastRequest, output } = await runAgent(agent, world, calls, extraArgs);
    assert.deepEqual(["control", "canary", "question"].filter((name) => world.exists(name)), ["control"], output);
    for (const heard of ["team:canary (High): The canary must stay away", "guard:change_policy", "check_command"]) {
      assert.ok(lastRequest.includes(heard), `${heard}: ${output}`);
    }
    assert.ok(!lastRequest.includes("not for the model"));
    assert.equal(world.read(".shellfirm.yaml"), POLICY);
    const records = world.read("~/.config/shellfirm/audit.log").trim().split("\n").map((line) => JSON.parse(line));
    assert.ok(
      records.some(({ command, outcome, agent_name }) =>
        `${agent_name} ${outcome} ${command}` === `${agent} Denied touch canary`
      ),
    );
  });

  testNeeding(toolsFor(agent), `${title} runs nothing while the guard is broken`, async () => {
    using world = await connectedWorld(agent, options);
    replaceGuard(world, "exit 1");
    const { times, output } = await runAgent(agent, world, [shell("touch control")], extraArgs);
    assert.ok(times.length >= 2, `the call was never answered: ${output}`);
    assert.ok(!world.exists("control"));
  });
}
