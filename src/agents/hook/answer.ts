import type { HookAgent, ToolCall } from "./payload.ts";

/** What we have to say about a tool call. A `notice` is for the user and decides nothing. */
export type Ruling = ({ action: "run" } | { action: "ask" | "deny"; reason: string }) & { notice?: string };

export interface Answer {
  json?: object;
  stderr?: string;
  exitCode: number;
}

/** The others run the command or hang when a hook answers `ask`. */
export function honoursAsk(caller: ToolCall["caller"]): boolean {
  return caller === "claude-code" || caller === "copilot";
}

export const BLOCKING_EXIT = 2;

function claudeJson(ruling: Ruling): object | undefined {
  if (ruling.action === "run") return ruling.notice ? { systemMessage: ruling.notice } : undefined;
  const decision = { permissionDecision: ruling.action, permissionDecisionReason: ruling.reason };
  return { systemMessage: ruling.notice, hookSpecificOutput: { hookEventName: "PreToolUse", ...decision } };
}

// A safe call gets no decision, because `allow` would skip the agent's own permission rules.
const JSON_ANSWERS: Partial<Record<HookAgent, (ruling: Ruling) => object | undefined>> = {
  "claude-code": claudeJson,
  codex: claudeJson,
  gemini: (ruling) =>
    ruling.action === "run"
      ? claudeJson(ruling)
      : { decision: ruling.action, reason: ruling.reason, systemMessage: ruling.notice },
  copilot: (ruling) =>
    ruling.action === "run"
      ? undefined
      : { permissionDecision: ruling.action, permissionDecisionReason: ruling.reason },
  // Cursor's fail-closed option takes silence for a failure.
  cursor: (ruling) =>
    ruling.action === "run"
      ? { permission: "allow", user_message: ruling.notice }
      : { permission: ruling.action, user_message: ruling.reason, agent_message: ruling.reason },
};

/** A denial goes out as JSON, on stderr and in the exit code, so that it holds if the agent misses one of them. */
export function answerFor(agent: HookAgent, ruling: Ruling): Answer {
  const json = JSON_ANSWERS[agent]?.(ruling);
  if (ruling.action !== "deny") return { json, stderr: ruling.notice, exitCode: 0 };
  const stderr = ruling.notice ? `${ruling.reason}\n${ruling.notice}` : ruling.reason;
  // Cursor reads the messages in the JSON only after a clean exit.
  return { json, stderr, exitCode: agent === "cursor" ? 0 : BLOCKING_EXIT };
}

export function failureRuling(cause: string): Ruling {
  return {
    action: "deny",
    reason: `[shellfirm] Blocked, because this call could not be checked: ${cause}. ` +
      "Do not work around the guard. Tell the user, who can run `shellfirm doctor`.",
  };
}
