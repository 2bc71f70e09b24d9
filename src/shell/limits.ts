/** Characters of command text that are read. */
export const MAX_COMMAND_LENGTH = 2 ** 21;

/** Bytes on stdin, which also carry what an agent writes to a file. */
export const MAX_PAYLOAD_BYTES = 2 ** 24;

/** Substitutions, wrappers and function calls inside one another. */
export const MAX_DEPTH = 128;

/** Words that one word's braces may turn into. */
export const MAX_BRACE_WORDS = 10_000;

/** The size of a script that is read behind its name, and how many such files may lead to one another. */
export const MAX_SCRIPT_BYTES = 2 ** 16;
export const MAX_SCRIPT_DEPTH = 3;

/** Loops, functions and variables multiply work, so it is bounded in proportion to the text. */
export function workAllowance(textLength: number): number {
  return 4_000_000 + 50 * textLength;
}

/** Stops the reading. The message completes "The command …". */
export class LimitReached extends Error {}
