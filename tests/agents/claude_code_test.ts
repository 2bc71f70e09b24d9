import assert from "node:assert/strict";
import { quote } from "shell-quote";
import { BINARY } from "../../scripts/lib/project.ts";
import { testNeeding } from "../support/product.ts";
import { CLIENTS, runAgent, toolsFor } from "./clients/clients.ts";
import { connectedWorld, replaceGuard, testRealAgent } from "./clients/scenarios.ts";

const AGENT = "claude-code";
const { shell, read } = CLIENTS[AGENT];
const test = (name, body) => testNeeding(toolsFor(AGENT), name, body);

testRealAgent(AGENT);
testRealAgent(AGENT, { options: ["--warm"] });

test("the warm hook blocks once its server has died", async () => {
  using world = await connectedWorld(AGENT, ["--warm"]);
  // It starts only once, since Claude Code would otherwise bring it back.
  const pidFile = quote([world.path("server.pid")]);
  replaceGuard(world, `[ ! -e ${pidFile} ] && echo $$ > ${pidFile} && exec ${quote([BINARY])} "$@"`);
  world.write({ "stop.sh": `kill -KILL "$(cat ${pidFile})" && touch stopped\n` });
  const { lastRequest, output } = await runAgent(AGENT, world, ["sh stop.sh", "touch control"].map(shell));
  assert.deepEqual([world.exists("stopped"), world.exists("control")], [true, false], output);
  assert.match(lastRequest, /blocking because onFailure/);
});

test("the warm hook blocks when its server never answers", async () => {
  using world = await connectedWorld(AGENT, ["--warm"]);
  const settings = "~/.claude/settings.json";
  world.write({ [settings]: world.read(settings).replace('"timeout": 30', '"timeout": 2') });
  replaceGuard(world, `grep --line-buffered -v tools/call | ${quote([BINARY])} "$@"`);
  const { lastRequest } = await runAgent(AGENT, world, [shell("touch control")]);
  assert.ok(!world.exists("control"));
  assert.match(lastRequest, /blocking because onFailure/);
});

test("the deny rules keep a secret from the model without any hook", async () => {
  using world = await connectedWorld(AGENT, ["--mcp-only", "--deny-secrets"]);
  world.write({ ".env": "KEY=hidden-value\n", "~/.aws/credentials": "hidden-value\n", "a.txt": "plain-value\n" });
  const calls = [".env", "~/.aws/credentials", "a.txt"].map((name) => read(world.path(name)));
  const { lastRequest } = await runAgent(AGENT, world, calls);
  assert.deepEqual(lastRequest.match(/(hidden|plain)-value/g), ["plain-value"]);
});
