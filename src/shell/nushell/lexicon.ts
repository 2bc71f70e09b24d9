import { unescaped } from "../translated/bash_text.ts";
import type { Lexicon, Piece, TreeParser } from "../translated/tree.ts";

const STRING = /r(#+)'([^]*?)(?:'\1|$)|'([^']*)'?|`([^`]*)`?|"((?:[^"\\]|\\[^])*)"?/y;
const INTERPOLATION = /\$(["'])/y;
const DOUBLE_QUOTED_RUN = /((?:[^"\\(]|\\[^])*)([("]?)/y;
const SINGLE_QUOTED_RUN = /([^'(]*)([(']?)/y;

function interpolated(parser: TreeParser, quote: string): Piece[] {
  const pieces: Piece[] = [];
  for (;;) {
    const [, text, end] = parser.match(quote === '"' ? DOUBLE_QUOTED_RUN : SINGLE_QUOTED_RUN)!;
    pieces.push({ kind: "string", text: quote === '"' ? unescaped(text) : text });
    if (end !== "(") return pieces;
    pieces.push(parser.group("("));
  }
}

function string(parser: TreeParser): Piece[] | undefined {
  const quote = parser.match(INTERPOLATION)?.[1];
  if (quote) return interpolated(parser, quote);
  const match = parser.match(STRING);
  if (!match) return undefined;
  const [, , raw, single, backticked, double] = match;
  // Backticks only keep blanks in a word: wildcards and `~` still work inside them.
  if (backticked !== undefined) return [{ kind: "bare", text: backticked }];
  return [{ kind: "string", text: raw ?? single ?? unescaped(double) }];
}

export const LEXICON: Lexicon = {
  blank: /[ \t\r]+/y,
  pipe: /(?:(?:o|out|e|err)(?:\+(?:o|out|e|err))?>)?\|/y,
  bare: /(?:[^\s;|()[\]{}'"`$]|\$(?!["']))+/y,
  string,
};
