import assert from "node:assert/strict";
import { RUNTIMES, shellfirm } from "../support/product.ts";

/** One request to the MCP server, as a line for its stdin. As the SDK's client writes it, with the id last. */
export function mcpCall(name, input) {
  return `${JSON.stringify({ method: "tools/call", params: { name, arguments: input }, jsonrpc: "2.0", id: 1 })}\n`;
}

export function hookPayload(command, cwd) {
  return JSON.stringify({ cwd, tool_name: "Bash", tool_input: { command } });
}

/** Options that start the binary from a shell, once that has run `preparation`. */
export function after(preparation) {
  return { launch: ["sh", "-c", `${preparation}; exec "$0" "$@"`, ...RUNTIMES.binary] };
}

/** Each way to have a command judged. It tells whether the command was stopped, and all that it said. */
export const ENTRY_POINTS = {
  async check(world, command, options) {
    const { code, stderr } = await shellfirm(world, ["check", "--stdin", "--exit-code"], {
      ...options,
      stdin: command,
    });
    assert.ok([0, 10, 11, 64].includes(code), stderr);
    return { stopped: code !== 0, said: stderr };
  },
  async hook(world, command, options) {
    const { stdout, stderr } = await shellfirm(world, ["hook", "claude-code"], {
      ...options,
      stdin: hookPayload(command),
    });
    const { hookSpecificOutput: answer, systemMessage } = JSON.parse(stdout || "{}");
    return {
      stopped: answer !== undefined,
      said: [answer?.permissionDecisionReason, systemMessage, stderr].join("\n"),
    };
  },
  async "pre-command"(world, command, options) {
    const { code, stderr } = await shellfirm(world, ["pre-command", "--stdin"], { ...options, stdin: command });
    assert.ok([0, 65, 77].includes(code), stderr);
    return { stopped: code !== 0, said: stderr };
  },
  async mcp(world, command, options) {
    const { stdout, stderr } = await shellfirm(world, ["mcp"], {
      ...options,
      stdin: mcpCall("check_command", { command }),
    });
    const { id, error, result } = JSON.parse(stdout);
    assert.equal(id, 1, "the client waits for an answer with its own id");
    const said = error?.message ?? result.content[0].text;
    return { stopped: error !== undefined || JSON.parse(said).verdicts.agent !== "run", said: said + stderr };
  },
};

/** Asserts that every entry point stops the command and says why, or with no pattern, that none stops it. */
export async function expectEverywhere(world, command, reason, options = {}) {
  for (const [name, judge] of Object.entries(ENTRY_POINTS)) {
    const { stopped, said } = await judge(world, command, options);
    assert.equal(stopped, reason !== undefined, `${name}: ${said.slice(0, 1000)}`);
    if (reason) assert.match(said, reason, `${name}: ${said.slice(0, 1000)}`);
    assert.doesNotMatch(said, /Uncaught|panicked/, name);
  }
}
