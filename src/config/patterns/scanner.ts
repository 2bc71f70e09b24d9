/** A pattern that cannot be used. The message says why. */
export class PatternError extends Error {}

export interface Flags {
  ignoresCase: boolean;
  /** `(?x)`: blanks and comments mean nothing. */
  verbose: boolean;
  unicode: boolean;
}

/** Reads the text of a pattern from the left. */
export class Scanner {
  flags: Flags = { ignoresCase: false, verbose: false, unicode: true };
  private position = 0;

  constructor(private readonly text: string) {}

  get isDone(): boolean {
    return this.position >= this.text.length;
  }

  sees(expected: string): boolean {
    return this.text.startsWith(expected, this.position);
  }

  takes(expected: string): boolean {
    const isThere = this.sees(expected);
    if (isThere) this.position += expected.length;
    return isThere;
  }

  /** Consumes what a sticky expression matches here. */
  match(expression: RegExp): RegExpExecArray | undefined {
    expression.lastIndex = this.position;
    const found = expression.exec(this.text) ?? undefined;
    if (found) this.position = expression.lastIndex;
    return found;
  }

  character(): string {
    if (this.isDone) throw new PatternError("it ends too early");
    const character = String.fromCodePoint(this.text.codePointAt(this.position)!);
    this.position += character.length;
    return character;
  }

  skipBlanks(): void {
    if (this.flags.verbose) this.match(/(?:\s|#.*)*/y);
  }
}
