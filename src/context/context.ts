import type { Finding, Scene } from "../catalog/finding.ts";
import type { ContextSettings } from "../config/settings.ts";

/** A circumstance that makes a mistake cost more. */
export interface Signal {
  level: "elevated" | "critical";
  /** Completes "Escalated to Yes (from Math): …". */
  reason: string;
  /** Absent when it counts for every finding. */
  appliesTo?(finding: Finding): boolean;
}

export interface Context {
  signals: Signal[];
  /** Such as `branch=main`, whether or not they raise anything. */
  labels: string[];
  repository?: string;
  branch?: string;
}

export function detectContext({ machine }: Scene, _findings: Finding[], _settings: ContextSettings): Context {
  const context: Context = { signals: [], labels: [] };
  if (machine.env("SSH_CONNECTION") || machine.env("SSH_TTY")) {
    context.signals.push({ level: "elevated", reason: "SSH session" });
    context.labels.push("ssh=true");
  }
  if (machine.isRoot) {
    context.signals.push({ level: "critical", reason: "running as root" });
    context.labels.push("root=true");
  }
  return context;
}

export function riskLevel(signals: Signal[]): "Normal" | "Elevated" | "Critical" {
  return signals.some(({ level }) => level === "critical") ? "Critical" : signals.length > 0 ? "Elevated" : "Normal";
}
