// How long a tool call takes in the real Claude Code with no hook, the usual one and the warm one: scripts/task bench:warm
import { printTimes } from "../../../scripts/lib/bench/timing.ts";
import { CLIENTS, runAgent } from "./clients.ts";
import { connectedWorld } from "./scenarios.ts";

const [ROUNDS, CALLS, WARM_UP] = [5, 30, 4];
const SETUPS = { "no hook": ["--mcp-only"], cold: [], warm: ["--warm"] };
/** The first is answered without the engine; the second needs it, and passes. */
const COMMANDS = { routine: "true", judged: "true > out.log" };

const times = new Map();
for (let round = 0; round < ROUNDS; round++) {
  for (const [kind, command] of Object.entries(COMMANDS)) {
    for (const [setup, options] of Object.entries(SETUPS)) {
      using world = await connectedWorld("claude-code", options);
      Deno.removeSync(world.path(".shellfirm.yaml"));
      const calls = Array(WARM_UP + CALLS).fill(command).map(CLIENTS["claude-code"].shell);
      const { times: requests, lastRequest } = await runAgent("claude-code", world, calls);
      if (requests.length <= calls.length || lastRequest.includes('"is_error":true')) throw new Error("a call failed");
      const gaps = requests.slice(1).map((at, index) => at - requests[index]).slice(WARM_UP);
      times.set(`${kind}, ${setup}`, [...times.get(`${kind}, ${setup}`) ?? [], ...gaps]);
    }
  }
}
printTimes(times, []);
