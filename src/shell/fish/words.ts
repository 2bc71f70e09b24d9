import { quote } from "shell-quote";
import { LimitReached, MAX_DEPTH } from "../limits.ts";

const PLAIN = /[^\s;&|<>()'"\\$`]+|&(?=[^\s;&|<>)])/y;
const SINGLE_QUOTED = /'((?:[^'\\]+|\\[^]?)*)'?/y;
const QUOTED_TEXT = /[^"\\$]+|\\[^]?|\$/y;
const ESCAPE = /\\(?:[xX][\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8}|[0-7]{1,3}|[abefnrtv])/y;
const VARIABLE = /\${1,9}(\w+)(?:\[([^\]\n()]*)\])?/y;

/** Fish counts from 1, and `$argv` is the list of arguments. An index that is not plain stands for every element. */
function variable(name: string, index = ""): string {
  const [, first, range, last] = /^([1-9]\d*)(\.\.(?:-1|(\d+))?)?$/.exec(index) ?? [];
  const length = last ? `:${Math.max(0, Number(last) - Number(first) + 1)}` : "";
  if (name === "argv") return !first ? "$@" : range ? `\${@:${first}${length}}` : `\${${first}}`;
  if (name === "status" || name === "fish_pid") return name === "status" ? "$?" : "$$";
  if (!first) return `$${name}`;
  return range ? `\${${name}[@]:${Number(first) - 1}${length}}` : `\${${name}[${Number(first) - 1}]}`;
}

/** Reads fish text from left to right, and gives each word in Bash's spelling. */
export class WordScanner {
  private at = 0;
  private depth = 0;

  /** `readList` translates the commands up to the `)` that ends a substitution. */
  constructor(private readonly text: string, private readonly readList: (scanner: WordScanner) => string) {}

  get isAtEnd(): boolean {
    return this.at >= this.text.length;
  }

  take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text) ?? undefined;
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** Empty when no word starts here. */
  word(): string {
    let word = "";
    for (let piece; (piece = this.piece()) !== undefined;) word += piece;
    return word;
  }

  private piece(): string | undefined {
    let match;
    if ((match = this.take(PLAIN))) return match[0] === "&" ? "\\&" : match[0];
    if ((match = this.take(SINGLE_QUOTED))) {
      return `'${match[1].replace(/\\(['\\])/g, "$1").replaceAll("'", "'\\''")}'`;
    }
    if (this.take(/"/y)) return this.doubleQuoted();
    if ((match = this.take(ESCAPE))) return `$'${match[0].replace("\\X", "\\x")}'`;
    if ((match = this.take(/\\[^]/y))) return match[0];
    if ((match = this.take(VARIABLE))) return `"${variable(match[1], match[2])}"`;
    if (this.take(/\$?\(/y)) return this.substitution();
    if ((match = this.take(/[$`\\]/y))) return quote([match[0]]);
    return undefined;
  }

  private doubleQuoted(): string {
    let inside = "";
    for (let match; !this.isAtEnd && !this.take(/"/y);) {
      if ((match = this.take(VARIABLE))) inside += `${variable(match[1], match[2])}""`;
      else if (this.take(/\$\(/y)) inside += this.substitution();
      else inside += this.take(QUOTED_TEXT)![0].replace(/^\\`/, "\\\\`").replace(/`|^\$/g, "\\$&");
    }
    return `"${inside}"`;
  }

  private substitution(): string {
    if (++this.depth > MAX_DEPTH) throw new LimitReached("is nested too deeply");
    const commands = this.readList(this);
    this.depth--;
    this.take(/\[[^\]\n()]*\]/y);
    const piped = /\| *psub\b[^|;\n]*$/.exec(commands);
    return piped ? `<( ${commands.slice(0, piped.index)})` : `$( ${commands})`;
  }
}
