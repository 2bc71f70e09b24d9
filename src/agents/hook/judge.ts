import { resolve } from "pathe";
import { assess, type Assessment, type Request } from "../../assess.ts";
import { loadConfig, warningText } from "../../config/config.ts";
import { currentDirectory, host } from "../../machine/host.ts";
import { keepOnly } from "../../permissions.ts";
import { printable } from "../../terminal/text.ts";
import { failureRuling, honoursAsk, type Ruling } from "./answer.ts";
import type { HookAgent, ToolCall } from "./payload.ts";
import { reasonText } from "./reason.ts";
import { transcriptStart } from "./transcript.ts";

function requestsOf(call: ToolCall): Request[] {
  const base = call.cwd || currentDirectory();
  const cwd = base && resolve(base, call.workdir ?? ".");
  const start = transcriptStart(call.transcriptPath);
  return call.actions.map((action) => ({ ...action, cwd, transcriptStart: start }));
}

function noticeOf(assessments: Assessment[]): string | undefined {
  const warnings = new Set(assessments.flatMap(({ warnings }) => warnings.map(warningText)));
  return [...warnings].map((warning) => `shellfirm: warning: ${printable(warning)}`).join("\n") || undefined;
}

export async function ruleOnCall(call: ToolCall): Promise<Ruling> {
  const config = await loadConfig(host);
  keepOnly();
  const assessments: Assessment[] = [];
  for (const request of requestsOf(call)) assessments.push(await assess(request, config, host));
  const notice = noticeOf(assessments);
  const verdicts = assessments.map(({ agent }) => agent);
  const verdict = verdicts.find(({ action }) => action === "deny") ?? verdicts.find(({ action }) => action === "ask");
  if (!verdict) return { action: "run", notice };
  const canAsk = honoursAsk(call.caller);
  return { action: verdict.action === "ask" && canAsk ? "ask" : "deny", reason: reasonText(verdict, canAsk), notice };
}

export async function ruleOnFailure(_agent: HookAgent, cause: string): Promise<Ruling> {
  const { settings } = await loadConfig(host);
  if (settings.agent.on_error === "deny") return failureRuling(printable(cause));
  return { action: "run", notice: `shellfirm: this call was not checked: ${printable(cause)}` };
}
