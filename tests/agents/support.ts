import { shellfirm } from "../support/product.ts";

export const SETTINGS = "~/.config/shellfirm/settings.yaml";

export const bash = (command) => ({ tool_name: "Bash", tool_input: { command } });

/** Hands a payload to an agent's hook. Nothing in it is run. */
export async function hook(world, agent, payload, options = {}) {
  const stdin = typeof payload === "string" ? payload : JSON.stringify({ cwd: world.cwd, ...payload });
  const result = await shellfirm(world, ["hook", agent], { stdin, cwd: world.root, ...options });
  return { ...result, json: result.stdout ? JSON.parse(result.stdout) : undefined };
}

/** Claude Code's decision: `deny`, `ask`, or `run` for none. */
export async function decision(world, payload, options = {}) {
  const { json, code, stderr } = await hook(world, "claude-code", payload, options);
  if (!json && code !== 0) throw new Error(stderr);
  return json?.hookSpecificOutput?.permissionDecision ?? "run";
}

export function auditRecords(world) {
  return world.read("~/.config/shellfirm/audit.log").split("\n").filter(Boolean).map((line) => JSON.parse(line));
}
