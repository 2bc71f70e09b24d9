import { dirname } from "pathe";
import { assess } from "../assess.ts";
import { redact } from "../audit/redact.ts";
import { isAtLeast, type Severity } from "../catalog/check.ts";
import type { Finding } from "../catalog/finding.ts";
import type { Config, Warning } from "../config/config.ts";
import { host } from "../machine/host.ts";
import { commandText } from "../shell/invocation.ts";
import { MAX_COMMAND_LENGTH } from "../shell/limits.ts";
import { shortened } from "../terminal/text.ts";
import { dialectOf } from "./script_files.ts";

export interface ScriptFinding {
  file: string;
  line: number;
  id: string;
  severity: Severity;
  description: string;
  /** Redacted. */
  command: string;
  alternative?: string;
}

const WAIVER = /(?:#|::|\brem\b)\s*shellfirm:?\s+ignore\s+(.*)/i;
const DEFINITION = /^[ \t]*(?:function[ \t]+([\w:.-]+)|([\w:.-]+)[ \t]*\(\))/gm;

/** A library defines functions that it never calls, and they should be read too. */
function withUncalledFunctions(text: string): string {
  const mentions = Map.groupBy(text.match(/[\w:.-]+/g) ?? [], (word) => word);
  const names = [...text.matchAll(DEFINITION)].map((match) => match[1] ?? match[2]);
  return text + names.filter((name) => mentions.get(name)?.length === 1).map((name) => `\n${name} "$@"`).join("");
}

/** By a comment on the command's own line, or alone on the line above. */
function isWaived({ check }: Finding, line: number, lines: string[]): boolean {
  const above = /^\s*(#|::|rem\b)/i.test(lines[line - 2] ?? "") ? lines[line - 2] : "";
  return [lines[line - 1] ?? "", above].some((text) =>
    WAIVER.exec(text)?.[1].split(/[\s,]+/).some((id) => id === check.id || id === check.part_of)
  );
}

export async function scanScript(
  file: string,
  config: Config,
): Promise<{ findings: ScriptFinding[]; warnings: Warning[] }> {
  const path = host.realPath(file);
  const text = path && host.readText(path, MAX_COMMAND_LENGTH);
  if (path === undefined) throw new Error("there is no such file");
  if (text === undefined) throw new Error(`it is not a readable file of at most ${MAX_COMMAND_LENGTH >> 20} MiB`);
  if (text.includes("\0")) throw new Error("it is not UTF-8 text");
  const dialect = dialectOf(file, text) ?? "bash";
  const { findings, shell, warnings } = await assess(
    { text: withUncalledFunctions(text), dialect, cwd: dirname(path) },
    config,
    host,
  );

  const lines = text.split(/\r?\n/);
  const counting = new Set(shell.findings.map(({ check }) => check.id));
  const found = new Map<string, ScriptFinding>();
  for (const finding of findings) {
    const { check: { id, description, alternative }, severity, call: { invocation } } = finding;
    const { line } = invocation;
    // One check may grade its findings differently from line to line.
    const isGraveEnough = isAtLeast(severity, config.settings.min_severity ?? "Info") ||
      isAtLeast(severity, finding.check.severity);
    if (!counting.has(id) || !isGraveEnough || isWaived(finding, line, lines)) continue;
    const command = shortened(redact(commandText(invocation) || lines[line - 1]?.trim() || ""), 200);
    found.set(`${line} ${id}`, { file, line, id, severity, description, command, alternative });
  }
  return { findings: [...found.values()].sort((a, b) => a.line - b.line), warnings };
}
