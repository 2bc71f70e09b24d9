import { characters, leading, widthOf } from "./cells.ts";
import type { Key } from "./keys.ts";

/** A line of text, split at the insertion point. */
export interface TextField {
  before: string;
  after: string;
}

export function fieldWith(text: string): TextField {
  return { before: text, after: "" };
}

export function textOf({ before, after }: TextField): string {
  return before + after;
}

function lastWordLength(text: string): number {
  return text.length - text.trimEnd().lastIndexOf(" ") - 1;
}

/** The field after a key, with the keys of a shell's line editor. */
export function edited(field: TextField, key: Key): TextField {
  const { before, after } = field;
  // A copied line usually brings its line end along.
  if (typeof key !== "string") return { before: before + key.pasted.replace(/\n+$/, ""), after };
  if ([...key].length === 1) return { before: before + key, after };
  const splitAt = (at: number): TextField => ({ before: textOf(field).slice(0, at), after: textOf(field).slice(at) });
  const previous = before.length - (characters(before).at(-1)?.length ?? 0);
  const nextLength = characters(after)[0]?.length ?? 0;
  switch (key) {
    case "Left":
    case "Ctrl-B":
      return splitAt(previous);
    case "Right":
    case "Ctrl-F":
      return splitAt(before.length + nextLength);
    case "WordLeft":
      return splitAt(before.length - lastWordLength(before));
    case "WordRight":
      return splitAt(before.length + /^ *[^ ]*/.exec(after)![0].length);
    case "Home":
    case "Ctrl-A":
      return splitAt(0);
    case "End":
    case "Ctrl-E":
      return fieldWith(textOf(field));
    case "Backspace":
      return { before: before.slice(0, previous), after };
    case "Delete":
    case "Ctrl-D":
      return { before, after: after.slice(nextLength) };
    case "Ctrl-W":
      return { before: before.slice(0, before.length - lastWordLength(before)), after };
    case "Ctrl-U":
      return { before: "", after };
    case "Ctrl-K":
      return { before, after: "" };
    default:
      return field;
  }
}

/** The part around the insertion point that fits, and the cursor's column in it. */
export function fieldView(
  { before, after }: TextField,
  width: number,
  shown: (text: string) => string,
): { text: string; cursor: number } {
  const [left, right] = [characters(shown(before)), characters(shown(after))];
  const lookAhead = Math.max(1, widthOf(leading(right, width >> 2).join("")));
  const start = leading(left.reverse(), width - lookAhead).reverse().join("");
  return { text: start + leading(right, width - widthOf(start)).join(""), cursor: widthOf(start) };
}
