import { assess, type Assessment } from "../assess.ts";
import { loadConfig, warningText } from "../config/config.ts";
import { currentDirectory, host } from "../machine/host.ts";
import { type Dialect, DIALECTS } from "../shell/invocation.ts";
import { MAX_PAYLOAD_BYTES } from "../shell/limits.ts";
import { assessmentLines } from "../terminal/assessment_text.ts";
import { print, readStdin, tell } from "../terminal/streams.ts";
import { printable } from "../terminal/text.ts";
import { reportOf } from "../verdict/report.ts";
import { usageError } from "./arguments.ts";
import { listChecks } from "./check_list.ts";
import type { Command, Input } from "./command.ts";
import { EXIT, Failure } from "./exit.ts";

function jsonObject(text: string): { tool_input?: { command?: unknown }; command?: unknown } | undefined {
  try {
    return text.startsWith("{") ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Stdin holds the command itself, or JSON with `tool_input.command` or `command`. */
function commandOnStdin(): string {
  const text = readStdin(MAX_PAYLOAD_BYTES)?.trim();
  if (text === undefined) throw new Failure(`the input is over ${MAX_PAYLOAD_BYTES >> 20} MiB`, EXIT.badInput);
  const json = jsonObject(text);
  const command = json ? json.tool_input?.command ?? json.command : text;
  if (typeof command !== "string" || command === "") throw new Failure("no command on stdin", EXIT.badInput);
  return command;
}

function exitCodeFor({ shell }: Assessment): number {
  return { run: EXIT.ok, ask: EXIT.wouldChallenge, deny: EXIT.wouldDeny }[shell.action];
}

async function run(input: Input): Promise<number | void> {
  if (["command", "stdin", "list"].filter(input.has).length !== 1) {
    throw usageError("give exactly one of --command, --stdin and --list");
  }
  if (!input.has("list") && (input.has("all") || input.has("group"))) throw usageError("--all and --group need --list");
  const config = await loadConfig(host);
  if (input.has("list")) return listChecks(config, { all: input.has("all"), group: input.value("group") });

  const text = input.value("command") ?? commandOnStdin();
  const dialect = input.value("shell") as Dialect | undefined;
  const assessment = await assess({ text, dialect, cwd: currentDirectory() }, config, host);
  for (const warning of assessment.warnings) tell(`shellfirm: warning: ${printable(warningText(warning))}`);
  if (input.value("format") === "json") print(JSON.stringify(reportOf(assessment, config.settings), null, 2));
  else tell(assessmentLines(assessment).join("\n"));
  if (input.has("strict") && assessment.warnings.length > 0) return EXIT.configuration;
  return input.has("exit-code") ? exitCodeFor(assessment) : EXIT.ok;
}

export const command: Command = {
  summary: "Judge a command without running it",
  options: {
    command: { short: "c", value: "TEXT", help: "The command to judge" },
    stdin: { help: "Read the command, or JSON that holds it, from stdin" },
    shell: { value: "SHELL", choices: DIALECTS, help: "The language it is written in" },
    format: { value: "FORMAT", choices: ["text", "json"], help: "Text goes to stderr, JSON to stdout" },
    "exit-code": { help: "Exit 10 if a person would be challenged, 11 if it is on a deny list" },
    strict: { help: "Exit 78 on any warning from settings, custom checks or policies" },
    list: { short: "l", help: "List the active checks" },
    all: { short: "a", help: "With --list: every built-in check, marked [+] active or [-] inactive" },
    group: { short: "g", value: "GROUP", help: "With --list: only this group" },
  },
  run,
};
