// Not part of the usual suite, since these four agents are a large download: scripts/task test:agents
import assert from "node:assert/strict";
import { shellfirm, testNeeding } from "../../support/product.ts";
import { CLIENTS, runAgent, toolsFor } from "./clients.ts";
import { connectedWorld, testRealAgent } from "./scenarios.ts";

testRealAgent("codex", { extraArgs: ["--dangerously-bypass-hook-trust"] });
testRealAgent("gemini");
testRealAgent("copilot");
testRealAgent("opencode");

testNeeding(toolsFor("copilot"), "copilot runs the hook that a project has for Claude Code", async () => {
  using world = await connectedWorld("claude-code", ["--project"]);
  world.env.COPILOT_ALLOW_ALL = "true";
  await runAgent("copilot", world, ["touch control", "touch canary"].map(CLIENTS.copilot.shell));
  assert.deepEqual([world.exists("control"), world.exists("canary")], [true, false]);
});

testNeeding(toolsFor("codex"), "codex is listed as inactive until it trusts the hook, and then runs it", async () => {
  using world = await connectedWorld("codex");
  const listing = async () => (await shellfirm(world, ["connect"])).stdout;
  assert.match(await listing(), /^codex +inactive .*trust/m);

  // The test plays the user who approves the hook.
  const [{ matcher, hooks: [{ command, onFailure, timeout, type }] }] =
    JSON.parse(world.read("~/.codex/hooks.json")).hooks.PreToolUse;
  const identity = {
    event_name: "pre_tool_use",
    hooks: [{ async: false, command, onFailure, timeout, type }],
    matcher,
  };
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(identity))))
    .toHex();
  const trust = `[hooks.state."${
    world.path("~/.codex/hooks.json")
  }:pre_tool_use:0:0"]\ntrusted_hash = "sha256:${hash}"\n`;
  world.write({ "~/.codex/config.toml": `${world.read("~/.codex/config.toml")}\n${trust}` });

  assert.match(await listing(), /^codex +connected/m);
  await runAgent("codex", world, ["touch control", "touch canary"].map(CLIENTS.codex.shell));
  assert.deepEqual([world.exists("control"), world.exists("canary")], [true, false]);
});
