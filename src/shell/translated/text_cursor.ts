import { LimitReached, MAX_DEPTH } from "../limits.ts";

/** A position in a text, moved forward by sticky patterns. */
export class TextCursor {
  private at = 0;
  private depth = 0;

  constructor(private readonly text: string) {}

  get isAtEnd(): boolean {
    return this.at >= this.text.length;
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  match(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text) ?? undefined;
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  take(pattern: RegExp): string | undefined {
    return this.match(pattern)?.[0];
  }

  protected nested(read: () => string): string {
    if (++this.depth > MAX_DEPTH) throw new LimitReached("is nested too deeply");
    const text = read();
    this.depth--;
    return text;
  }
}
