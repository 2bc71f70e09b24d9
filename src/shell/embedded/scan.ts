/** The position of the quote that ends a string, or the end of the text if none does. */
export function closingQuote(text: string, from: number, quote: string, backslashEscapes: boolean): number {
  for (let at = from; at < text.length; at++) {
    if (backslashEscapes && text[at] === "\\") at++;
    else if (text.startsWith(quote, at)) return at;
  }
  return text.length;
}

export function lineEnd(text: string, from: number): number {
  return closingQuote(text, from, "\n", false);
}

/** What a sticky pattern matches at a position. */
export function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}
