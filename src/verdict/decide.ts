import { type Audience, isAtLeast, SEVERITIES } from "../catalog/check.ts";
import type { Finding } from "../catalog/finding.ts";
import { type Challenge, CHALLENGES, type Settings } from "../config/settings.ts";
import type { Context } from "../context/context.ts";
import type { Verdict } from "./verdict.ts";

function challengeFor(findings: Finding[], context: Context, settings: Settings): Partial<Verdict> {
  const { severity } = findings[0];
  const floors: [Challenge, string][] = [
    ...context.signals.filter((signal) => findings.some((finding) => signal.appliesTo?.(finding) ?? true))
      .map(({ level, reason }): [Challenge, string] => [settings.context.escalation[level], reason]),
    [settings.severity_escalation[severity.toLowerCase() as Lowercase<typeof severity>], `${severity} severity`],
  ];
  const result: Partial<Verdict> = { challenge: settings.challenge };
  for (const [floor, reason] of floors) {
    if (CHALLENGES.indexOf(floor) <= CHALLENGES.indexOf(result.challenge!)) continue;
    result.challenge = floor;
    result.escalation = { from: settings.challenge, reason };
  }
  return result;
}

export function decide(audience: Audience, all: Finding[], context: Context, settings: Settings): Verdict {
  const graded = all.filter(({ check }) => (check.only_for ?? audience) === audience)
    .map((found) => audience === "agents" && found.agentSeverity ? { ...found, severity: found.agentSeverity } : found)
    .sort((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
  const verdict: Verdict = { action: "run", findings: [], skipped: [], required: false, reason: "No check applies." };
  const seen = new Set<string>();
  for (const finding of graded) {
    if (seen.has(finding.check.id)) continue;
    seen.add(finding.check.id);
    if (isAtLeast(finding.severity, settings.min_severity ?? "Info")) verdict.findings.push(finding);
    else {verdict.skipped.push({
        finding,
        reason: `below min_severity (${settings.min_severity})`,
        belowThreshold: true,
      });}
  }
  const severity = verdict.findings[0]?.severity;
  if (!severity) return verdict;
  if (audience === "agents" && isAtLeast(severity, settings.agent.auto_deny_severity)) {
    return { ...verdict, severity, action: "deny", reason: `${severity} is at or above the limit for agents.` };
  }
  const challenge = challengeFor(verdict.findings, context, settings);
  return { ...verdict, ...challenge, severity, action: "ask", reason: `${severity} is at or above the threshold.` };
}
