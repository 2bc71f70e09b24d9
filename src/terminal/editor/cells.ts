import { eastAsianWidth } from "get-east-asian-width";

const segmenter = new Intl.Segmenter();
const PLAIN = /^[ -~]*$/;

/** What a reader takes for single characters. */
export function characters(text: string): string[] {
  return PLAIN.test(text) ? [...text] : Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** How many of a terminal's cells a printable text takes. */
export function widthOf(text: string): number {
  if (PLAIN.test(text)) return text.length;
  // Marks, and the vowels and finals of decomposed Hangul, join the character before them.
  const spacing = [...text.replace(/[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/gu, "")];
  return spacing.reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0)!), 0);
}

/** As many of the first pieces as fit. */
export function leading(pieces: string[], width: number): string[] {
  let used = 0;
  const end = pieces.findIndex((piece) => (used += widthOf(piece)) > width);
  return end < 0 ? pieces : pieces.slice(0, end);
}

export function clipped(text: string, width: number, ellipsis: string): string {
  if (widthOf(text) <= width) return text;
  return width < ellipsis.length ? "" : leading(characters(text), width - ellipsis.length).join("") + ellipsis;
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Breaks between words, and inside one that is longer than a line. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (let rest = characters(text); rest.length > 0;) {
    const room = Math.max(1, leading(rest, width).length);
    const blank = room === rest.length ? -1 : rest.lastIndexOf(" ", room);
    lines.push(rest.slice(0, blank > 0 ? blank : room).join(""));
    rest = rest.slice(blank > 0 ? blank + 1 : room);
  }
  return lines;
}
