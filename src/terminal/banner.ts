import type { Assessment } from "../assess.ts";
import type { Finding } from "../catalog/finding.ts";
import { commandText, type Invocation } from "../shell/invocation.ts";
import { originText } from "../verdict/report.ts";
import type { Style } from "./style.ts";
import { printable, shortened } from "./text.ts";

const MAX_COMMAND_LENGTH = 320;
const MAX_FINDINGS = 4;

/** Empty for what has no text of its own, such as a bare redirect. */
function runText(invocation: Invocation): string {
  if (invocation.program === "<limit>") return "";
  return invocation.program.startsWith("<")
    ? invocation.args.map(({ text }) => text).join(" ")
    : commandText(invocation);
}

function withoutQuoting(text: string): string {
  return ` ${text.replace(/['"\\]/g, "").replace(/[\s;&|()`]+/g, " ").trim()} `;
}

/** The line, followed by whatever it runs that cannot be read from it: an alias, a function's body, a script's line. */
function commandShown(line: string, findings: Finding[]): string {
  const visible = shortened(line.trim(), MAX_COMMAND_LENGTH);
  const hidden = new Set(
    findings.slice(0, MAX_FINDINGS).map(({ call }) => shortened(runText(call.invocation), MAX_COMMAND_LENGTH))
      .filter((text) => text && !withoutQuoting(visible).includes(withoutQuoting(text))),
  );
  return printable(hidden.size > 0 ? `${visible} → ${[...hidden].join("; ")}` : visible);
}

function fact(label: string, value: string | undefined, style: Style): string[] {
  return value ? [`${style.bold(`${label}:`)} ${printable(value)}`] : [];
}

function findingLines(finding: Finding, labels: string[], style: Style): string[] {
  const { check: { id, description, alternative, alternative_info: info }, severity, impact } = finding;
  return [
    ...fact("Found in", originText(finding), style),
    ...fact("Check", id, style),
    `${style.bold("Severity:")} ${style.severity(severity)}`,
    ...fact("Blast radius", impact && `[${impact.scope}] — ${impact.detail}`, style),
    ...fact("Context", labels.join(", "), style),
    ...fact("Description", description, style),
    ...fact(alternative ? "Alternative" : "Instead", alternative ?? info, style),
    ...alternative && info ? [style.dim(`  (${printable(info)})`)] : [],
  ];
}

function closingLines({ shell }: Assessment, style: Style): string[] {
  const { action, challenge, escalation, required, findings, reason } = shell;
  if (action === "deny") return [style.red(`Denied: ${printable(reason)}`)];
  if (escalation) {
    return [style.yellow(`Escalated to ${challenge} (from ${escalation.from}): ${printable(escalation.reason)}`)];
  }
  return required ? [] : [style.dim(`To stop asking: shellfirm config ignore ${printable(findings[0].check.id)}`)];
}

/** What a person is told before a challenge or a refusal, one fact a line. */
export function bannerLines(line: string, assessment: Assessment, style: Style): string[] {
  const { shell: { action, findings }, context } = assessment;
  const others = findings.slice(MAX_FINDINGS).map(({ check }) => check.id);
  return [
    style.red(`============ ${action === "deny" ? "COMMAND DENIED" : "RISKY COMMAND DETECTED"} ============`),
    `${style.bold("Command:")} ${commandShown(line, findings)}`,
    ...findings.slice(0, MAX_FINDINGS).flatMap((finding, position) =>
      position === 0 ? findingLines(finding, context.labels, style) : ["", ...findingLines(finding, [], style)]
    ),
    ...fact("Other checks", others.join(", "), style),
    ...closingLines(assessment, style),
  ];
}
