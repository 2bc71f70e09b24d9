// deno-lint-ignore-file no-control-regex

/** One character, a name such as `Enter` or `Ctrl-C`, or pasted text. */
export type Key = string | { pasted: string };

const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
/** The Linux console's function keys, control sequences, application keys, Alt with a key, and single characters. */
const TOKEN = /^(?:\x1b\[\[.|\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|\x1b[ -~\x7f]|\r\n|.)/su;
const UNFINISHED = /^\x1b(?:\[\[|\[[0-?]*[ -/]*|O)?$/;

const SPELLINGS = {
  Enter: ["\r", "\n", "\r\n", "\x1bOM"],
  Tab: ["\t"],
  "Shift-Tab": ["\x1b[Z"],
  Esc: ["\x1b"],
  Backspace: ["\x7f", "\b"],
  Delete: ["\x1b[3~"],
  Up: ["\x1b[A", "\x1bOA"],
  Down: ["\x1b[B", "\x1bOB"],
  Right: ["\x1b[C", "\x1bOC"],
  Left: ["\x1b[D", "\x1bOD"],
  WordRight: ["\x1b[1;5C", "\x1b[1;3C", "\x1bf"],
  WordLeft: ["\x1b[1;5D", "\x1b[1;3D", "\x1bb"],
  Home: ["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"],
  End: ["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~"],
  PageUp: ["\x1b[5~"],
  PageDown: ["\x1b[6~"],
  F1: ["\x1bOP", "\x1b[11~", "\x1b[[A"],
  "Ctrl-C": ["\x1b[99;5u", "\x1b[27;5;99~"],
};
const NAMES = new Map(Object.entries(SPELLINGS).flatMap(([name, tokens]) => tokens.map((token) => [token, name])));

function named(token: string): string[] {
  if (NAMES.has(token)) return [NAMES.get(token)!];
  if (token[0] === "\x1b") return [];
  return [token < " " ? `Ctrl-${String.fromCharCode(token.charCodeAt(0) + 64)}` : token];
}

/**
 * The keys in what a terminal sent. A sequence or a paste that has not ended is handed back as `rest`, unless the
 * terminal `isQuiet`: only silence tells Esc from the start of a sequence.
 */
export function decodeKeys(input: string, isQuiet: boolean): { keys: Key[]; rest: string } {
  const keys: Key[] = [];
  let rest = input;
  while (rest !== "") {
    if (rest.startsWith(PASTE_START)) {
      const end = rest.indexOf(PASTE_END);
      if (end < 0 && !isQuiet) break;
      keys.push({ pasted: rest.slice(PASTE_START.length, end < 0 ? undefined : end).replace(/\r\n?/g, "\n") });
      rest = end < 0 ? "" : rest.slice(end + PASTE_END.length);
    } else {
      const [unfinished] = UNFINISHED.exec(rest) ?? [];
      if (unfinished && !isQuiet) break;
      const token = unfinished ?? TOKEN.exec(rest)![0];
      keys.push(...named(token));
      rest = rest.slice(token.length);
    }
  }
  return { keys, rest };
}

/** How long to wait for the end of `rest`. The remains of a paste must not be taken for commands. */
export function patienceMs(rest: string): number {
  return rest.startsWith(PASTE_START) ? 2000 : 50;
}
