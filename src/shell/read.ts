import type { Machine } from "../machine/machine.ts";
import { defineFunction } from "./bash/walk.ts";
import { readText } from "./dialects.ts";
import { type Dialect, type Invocation, literal } from "./invocation.ts";
import { LimitReached, MAX_COMMAND_LENGTH, workAllowance } from "./limits.ts";
import { Reader } from "./reader.ts";
import { newShell, type Scope, sourceOf } from "./scope.ts";

export interface CommandLine {
  text: string;
  /** Bash, unless it says otherwise. */
  dialect?: Dialect;
  /** What the interactive shell has defined, by name. A function is its body in that shell's syntax. */
  aliases?: Record<string, string>;
  functions?: Record<string, string>;
  /** The functions that were not typed at the prompt. */
  loadedFromFiles?: string[];
}

/** An agent's file tool at work. */
export interface FileAccess {
  action: "read" | "write";
  path: string;
}

export type Subject = (CommandLine | FileAccess) & { cwd: string | undefined };

function readCommandLine({ text, aliases = {}, functions = {} }: CommandLine, scope: Scope, reader: Reader): void {
  if (text.length > MAX_COMMAND_LENGTH) throw new LimitReached(`is longer than ${MAX_COMMAND_LENGTH >> 20} MiB`);
  for (const [name, value] of Object.entries(aliases)) scope.state.aliases.set(name, value);
  for (const [name, body] of Object.entries(functions)) defineFunction(name, body, scope);
  readText(text, { ...scope, source: sourceOf(text) }, reader);
}

/** Everything that a command line, or a file tool, would do. */
export function readSubject(subject: Subject, machine: Machine): Invocation[] {
  const reader = new Reader(machine, workAllowance("text" in subject ? subject.text.length : 0));
  const scope: Scope = {
    state: newShell(subject.cwd),
    sink: { kind: "terminal", writers: [] },
    dialect: ("text" in subject && subject.dialect) || "bash",
    place: "here",
    asRoot: false,
    via: [],
    line: 1,
    expanding: [],
  };
  try {
    if ("text" in subject) readCommandLine(subject, scope, reader);
    else reader.record([literal(`<${subject.action}>`), literal(subject.path.replaceAll("\\", "/"))], scope);
    return reader.invocations;
  } catch (error) {
    if (!(error instanceof LimitReached || error instanceof RangeError)) throw error;
    const cause = error instanceof LimitReached ? error.message : "is nested too deeply";
    return [...reader.invocations, new Reader(machine, Infinity).record([literal("<limit>"), literal(cause)], scope)];
  }
}
