import type { Finding, Scene, WaivedMatch } from "./catalog/finding.ts";
import { matchBuiltInChecks } from "./catalog/matcher.ts";
import type { Config, Warning } from "./config/config.ts";
import { type Context, detectContext } from "./context/context.ts";
import { measureImpact } from "./impact/probes.ts";
import { log } from "./log.ts";
import type { Machine } from "./machine/machine.ts";
import type { Invocation } from "./shell/invocation.ts";
import { readSubject, type Subject } from "./shell/read.ts";
import { decide } from "./verdict/decide.ts";
import type { Verdict } from "./verdict/verdict.ts";

export type Request = Subject & Pick<Scene, "transcriptStart">;

export interface Assessment {
  invocations: Invocation[];
  /** Every match, before settings decide which count. */
  findings: Finding[];
  waived: WaivedMatch[];
  context: Context;
  /** For a person at a prompt. */
  shell: Verdict;
  agent: Verdict;
  warnings: Warning[];
}

/** The clock starts at the first look, so reading a long line takes nothing from the budget. */
function countdown(budgetMs: number): () => number {
  let end: number | undefined;
  return () => (end ??= Date.now() + budgetMs) - Date.now();
}

/** The one place where a command is judged. Every entry point calls it. */
export async function assess(request: Request, config: Config, machine: Machine): Promise<Assessment> {
  const { settings } = config;
  const invocations = readSubject(request, machine);
  const timeLeft = countdown(settings.blast_radius_budget_ms);
  const scene: Scene = { machine, cwd: request.cwd, invocations, transcriptStart: request.transcriptStart, timeLeft };
  const { findings, waived } = await matchBuiltInChecks(scene);
  const context = detectContext(scene, findings, settings.context);
  const shell = decide("shell", findings, context, settings);
  const agent = decide("agents", findings, context, settings);
  if (settings.blast_radius) await measureImpact(new Set([...shell.findings, ...agent.findings]), scene);
  log(
    "debug",
    `${invocations.length} invocations, ${findings.length} findings: ${shell.action}, agent ${agent.action}`,
  );
  return { invocations, findings, waived, context, shell, agent, warnings: config.warnings };
}
