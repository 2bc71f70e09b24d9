import type { Invocation, Word } from "../shell/invocation.ts";
import { Arguments } from "../shell/options.ts";
import { programEntry } from "./catalog.ts";
import type { CommandGrammar, ProgramGrammar } from "./check.ts";
import { matchesWildcard } from "./wildcard.ts";

/** An invocation, read with its program's grammar. */
export interface Call {
  invocation: Invocation;
  /** The catalog's name for the program. */
  program: string;
  grammar: ProgramGrammar;
  args: Arguments;
  /** The operands; once a check has matched, only those after its subcommand. */
  operands: Word[];
}

const MAX_COMMAND_WORDS = 12;
const CMDLET_NAME =
  /^(add|clear|disable|dismount|enable|format|get|initialize|invoke|new|remove|reset|resize|restart|restore|revoke|set|start|stop|uninstall|unregister)-\w+$/;
const CMDLET_GRAMMAR: CommandGrammar = { dry_run: ["-WhatIf", "-?"], switches: ["-Force", "-Recurse"] };
const calls = new WeakMap<Invocation, Call>();
const parsedPaths = new Map<string, string[][]>();

function pathWords(path: string): string[][] {
  let words = parsedPaths.get(path);
  if (!words) parsedPaths.set(path, words = path.split(" ").map((word) => word.split("|")));
  return words;
}

/** The position of the first operand after a subcommand such as `volume rm|remove`, if the arguments begin with it. */
export function subcommandEnd(path: string, args: Arguments, ignoreCase = false): number | undefined {
  const limit = Math.min(args.operands.length, MAX_COMMAND_WORDS);
  let starts = [0];
  for (const choices of pathWords(path)) {
    const ends = new Set<number>();
    for (const start of starts) {
      for (let at = start; at < limit; at++) {
        if (choices[0] === "**") {
          ends.add(at).add(at + 1);
          continue;
        }
        const text = ignoreCase ? args.operands[at].text.toLowerCase() : args.operands[at].text;
        if (choices.some((choice) => matchesWildcard(choice, text))) ends.add(at + 1);
        if (!args.doubtful.has(at)) break;
      }
    }
    if (ends.size === 0) return undefined;
    starts = [...ends];
  }
  return Math.min(...starts);
}

function extended(grammar: ProgramGrammar, addition: CommandGrammar): ProgramGrammar {
  // A subcommand may give a letter another meaning: `-f` is a file to `docker compose` and force to `docker rm`.
  const inherited = grammar.values?.filter((name) => !addition.switches?.includes(name)) ?? [];
  return {
    ...grammar,
    values: [...inherited, ...addition.values ?? []],
    switches: [...grammar.switches ?? [], ...addition.switches ?? []],
    dry_run: [...grammar.dry_run ?? [], ...addition.dry_run ?? []],
  };
}

export function callOf(invocation: Invocation): Call {
  let call = calls.get(invocation);
  if (call) return call;
  const entry = programEntry(invocation.program);
  const isCmdlet = invocation.dialect === "powershell" && CMDLET_NAME.test(entry.name);
  let grammar = isCmdlet ? extended({ ...entry.grammar, style: "powershell" }, CMDLET_GRAMMAR) : entry.grammar;
  let args = new Arguments(invocation.args, grammar);
  for (const path in entry.grammar.commands) {
    if (subcommandEnd(path, args, grammar.ignore_case) === undefined) continue;
    grammar = extended(grammar, entry.grammar.commands[path]);
    args = new Arguments(invocation.args, grammar);
  }
  calls.set(invocation, call = { invocation, program: entry.name, grammar, args, operands: args.operands });
  return call;
}

/** Whether an invocation is a command such as `docker ps` or `curl`. */
export function isCommand(invocation: Invocation, command: string): boolean {
  const [programs, ...path] = command.split(" ");
  const { program, args, grammar } = callOf(invocation);
  return programs.split("|").some((pattern) => matchesWildcard(pattern, program)) &&
    (path.length === 0 || subcommandEnd(path.join(" "), args, grammar.ignore_case) !== undefined);
}

/** Why the call changes nothing, if it is only a request for help or a rehearsal. */
export function rehearsalReason({ args, grammar }: Call): string | undefined {
  const hasHelpWord = grammar.help?.includes("help") &&
    [args.operands[0], args.operands.at(-1)].some((word) => word?.text === "help");
  if (hasHelpWord || args.has("--help", ...grammar.help ?? [])) return "it only shows help";
  // `--dry-run` on a program that lacks it is an error, so it is harmless on any.
  return args.has("--dry-run", ...grammar.dry_run ?? []) ? "it is a dry run" : undefined;
}
