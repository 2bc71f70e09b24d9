// Tells without the parser that no built-in check can match a line. When in doubt, it says no.
import { COMMON_TRIGGER, DOUBTFUL_PROGRAM, SECRET_TRIGGER, TRIGGERS } from "../generated/triggers.ts";

/**
 * Like every pattern here, POSIX extended expressions for text in lower case: for a command of any program, for a program
 * name that the table cannot speak for, and for a line or directory that may name a secret file.
 */
export { COMMON_TRIGGER, DOUBTFUL_PROGRAM, SECRET_TRIGGER };

export interface Trigger {
  program: string;
  /** What the command's words, joined and surrounded by blanks, must match. `^` matches any, and an empty one none. */
  pattern: string;
  /** SECRET_TRIGGER counts as well. */
  readsFiles: boolean;
}

const MAX_PLAIN_LENGTH = 4000;
const WORD = /(?:[\w.,:=@%+\/^~*\u00c0-\ud7ff-]|'[^']*'|"(?:[^"\\$`]|\\[^\n$`"\\])*")+/;
const PLAIN_TOKEN = new RegExp(
  String
    .raw`(?:[ \t]| \\\n)*(?:(?:2?>&[12]|[2&]?> ?/dev/null)(?=[\s;|&]|$)|(&&|\|\|?|[;\n])|(${WORD.source})(?=[\s;|&]|$))`,
  "y",
);
const QUOTED = /'([^']*)'|"([^"]*)"/g;

function triggerFrom(entry: string): Trigger {
  const [program, pattern, readsFiles] = entry.split("\t");
  return { program, pattern, readsFiles: readsFiles !== undefined };
}

/** Every program that the engine could object to. */
export function triggers(): Trigger[] {
  return TRIGGERS.slice(1, -1).split("\n").map(triggerFrom);
}

function triggerOf(program: string): Trigger | undefined {
  const start = TRIGGERS.indexOf(`\n${program}\t`) + 1;
  return start > 0 ? triggerFrom(TRIGGERS.slice(start, TRIGGERS.indexOf("\n", start))) : undefined;
}

/** The commands of a line that has nothing but words, quotes, pipes and lists. The words keep their quotes. */
function plainCommands(text: string): string[][] | undefined {
  const commands: string[][] = [[]];
  for (PLAIN_TOKEN.lastIndex = 0; PLAIN_TOKEN.lastIndex < text.length;) {
    const [token, separator, word] = PLAIN_TOKEN.exec(text) ?? [];
    if (token === undefined) return undefined;
    if (separator) commands.push([]);
    if (word) commands.at(-1)!.push(word);
  }
  return commands.filter((words) => words.length > 0);
}

function unquoted(words: string[]): string {
  return ` ${words.join(" ").replace(QUOTED, "$1$2").toLowerCase()} `;
}

function isTriggered(words: string[], namesSecret: boolean): boolean {
  const program = words[0].toLowerCase();
  const command = unquoted(words);
  const trigger = triggerOf(program);
  const hasGlob = words.some((word) => word.replace(QUOTED, "").includes("*"));
  return new RegExp(DOUBTFUL_PROGRAM).test(program) || new RegExp(COMMON_TRIGGER).test(command) ||
    Boolean(trigger?.readsFiles && (namesSecret || hasGlob)) ||
    Boolean(trigger?.pattern && new RegExp(trigger.pattern).test(command));
}

/** The folders that a line works in, if it is routine. Their policies are for the caller to look for. */
export function routineFolders(text: string, cwd: string): string[] | undefined {
  const commands = text.length <= MAX_PLAIN_LENGTH ? plainCommands(text.trim()) : undefined;
  if (!commands) return undefined;
  const folders = [cwd];
  // One leading `cd` to a path that needs no working out is common enough to follow.
  const [, target] = /^cd ((?:\/?\w[\w.-]*)(?:\/\w[\w.-]*)*)$/.exec(commands[0]?.join(" ")) ?? [];
  if (target) folders.push(target[0] === "/" ? target : `${cwd}/${target}`);
  const namesSecret = new RegExp(SECRET_TRIGGER).test(unquoted(commands.flat()) + folders.join(" ").toLowerCase());
  return commands.slice(target ? 1 : 0).some((words) => isTriggered(words, namesSecret)) ? undefined : folders;
}
