import type { Machine } from "../machine/machine.ts";
import { readText } from "./dialects.ts";
import { readMongoPrompt } from "./embedded/bare.ts";
import { type Dialect, type Invocation, literal } from "./invocation.ts";
import { LimitReached, MAX_COMMAND_LENGTH, workAllowance } from "./limits.ts";
import { Reader } from "./reader.ts";
import { newShell, type Scope, sourceOf } from "./scope.ts";
import { defineSession } from "./session/functions.ts";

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
  /** The whole text of the file after a write, when the tool call tells. */
  content?: string;
}

export type Subject = (CommandLine | FileAccess) & { cwd: string | undefined };

function readCommandLine(line: CommandLine, scope: Scope, reader: Reader): void {
  const { text } = line;
  if (text.length > MAX_COMMAND_LENGTH) throw new LimitReached(`is longer than ${MAX_COMMAND_LENGTH >> 20} MiB`);
  defineSession(line, scope);
  readMongoPrompt(text, scope, reader);
  readText(text, { ...scope, source: sourceOf(text) }, reader);
}

function readFileAccess({ action, path, content }: FileAccess, scope: Scope, reader: Reader): void {
  const access = reader.record([literal(`<${action}>`), literal(path.replaceAll("\\", "/"))], scope);
  if (content !== undefined) access.stdin = literal(content);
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
    else readFileAccess(subject, scope, reader);
    return reader.invocations;
  } catch (error) {
    if (!(error instanceof LimitReached || error instanceof RangeError)) throw error;
    const cause = error instanceof LimitReached ? error.message : "is nested too deeply";
    return [...reader.invocations, new Reader(machine, Infinity).record([literal("<limit>"), literal(cause)], scope)];
  }
}
