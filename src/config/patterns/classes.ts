import { type Flags, PatternError, type Scanner } from "./scanner.ts";

/** Whether a character belongs to a class. */
export type CharacterClass = (character: string) => boolean;

const MAX_CLASS_DEPTH = 20;
const CONTROLS: Record<string, string> = { a: "\x07", f: "\f", t: "\t", n: "\n", r: "\r", v: "\v" };
const POSIX: Record<string, string> = {
  alnum: "0-9A-Za-z",
  alpha: "A-Za-z",
  ascii: "\\0-\\x7f",
  blank: "\\t ",
  cntrl: "\\0-\\x1f\\x7f",
  digit: "0-9",
  graph: "!-~",
  lower: "a-z",
  print: " -~",
  punct: "!-/:-@\\[-`{-~",
  space: "\\t-\\r ",
  upper: "A-Z",
  word: "\\w",
  xdigit: "0-9A-Fa-f",
};
/** The ASCII part of `\d`, `\s` and `\w`, and the rest. */
const SHORTHANDS: Record<string, [string, string]> = {
  d: [POSIX.digit, "\\p{Nd}"],
  s: [POSIX.space, "\\p{White_Space}"],
  w: [POSIX.word, "\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}"],
};
const OPERATORS: Record<string, (left: boolean, right: boolean) => boolean> = {
  "&&": (left, right) => left && right,
  "--": (left, right) => left && !right,
  "~~": (left, right) => left !== right,
};

/** Built on first use, because most patterns are never run and Unicode tables are slow to load. */
function among(members: string): CharacterClass {
  let expression: RegExp | undefined;
  return (character) => (expression ??= new RegExp(`[${members}]`, "u")).test(character);
}

function adjusted(has: CharacterClass, { ignoresCase }: Flags, isNegated: boolean): CharacterClass {
  const otherCases = (character: string): string[] =>
    [character.toLowerCase(), character.toUpperCase()].filter((other) => other.length === character.length);
  return (character) => (has(character) || (ignoresCase && otherCases(character).some(has))) !== isNegated;
}

function property(name: string): CharacterClass {
  const value = name.replace(/^.*[=:]/, "").trim().replace(/[ -]/g, "_");
  const capitalised = value.replace(/(^|_)[a-z]/g, (start) => start.toUpperCase());
  for (const spelling of /^\w+$/.test(value) ? [value, capitalised, `Script=${capitalised}`] : []) {
    try {
      const expression = new RegExp(`\\p{${spelling}}`, "u");
      return (character) => expression.test(character);
    } catch {
      // Not a property by that spelling.
    }
  }
  throw new PatternError(`\\p{${name}} is not a Unicode class`);
}

/** What follows a backslash: one character, or a class. */
export function readEscape(scanner: Scanner): string | CharacterClass {
  const { flags } = scanner;
  const hex = scanner.match(/[xuU]\{([\da-fA-F]{1,8})\}|x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})/y);
  if (hex) {
    const code = parseInt(hex.slice(1).join(""), 16);
    if (code > 0x10ffff) throw new PatternError(`\\${hex[0]} is not a character`);
    return String.fromCodePoint(code);
  }
  const named = scanner.match(/([pP])(?:\{([^}]*)\}|(\w))/y);
  if (named) return adjusted(property(named[2] ?? named[3]), flags, (named[1] === "P") !== named[0].includes("!="));
  const letter = scanner.character();
  if (/[dsw]/i.test(letter)) {
    const [ascii, other] = SHORTHANDS[letter.toLowerCase()].map(among);
    const isNegated = letter < "a";
    return (character) => (character < "\x80" ? ascii(character) : flags.unicode && other(character)) !== isNegated;
  }
  if (/\d/.test(letter)) throw new PatternError("back-references are not supported");
  if (/[a-z]/i.test(letter) && !CONTROLS[letter]) throw new PatternError(`\\${letter} has no meaning here`);
  return CONTROLS[letter] ?? letter;
}

function readMember(scanner: Scanner): string | CharacterClass {
  if (scanner.isDone) throw new PatternError("a [ is never closed");
  return scanner.takes("\\") ? readEscape(scanner) : scanner.character();
}

function readItem(scanner: Scanner, depth: number): CharacterClass {
  const posix = scanner.match(/\[:(\^?)([a-z]+):\]/y);
  if (posix) {
    if (!Object.hasOwn(POSIX, posix[2])) throw new PatternError(`${posix[0]} is not a class`);
    return adjusted(among(POSIX[posix[2]]), scanner.flags, posix[1] === "^");
  }
  if (scanner.takes("[")) return readClass(scanner, depth + 1);
  const first = readMember(scanner);
  if (typeof first !== "string") return first;
  const last = scanner.match(/-(?![-\]])/y) ? readMember(scanner) : first;
  const [low, high] = [first.codePointAt(0)!, typeof last === "string" ? last.codePointAt(0)! : -1];
  if (high < low) throw new PatternError(`the range that starts at ${first} is not valid`);
  return adjusted(
    (character) => character.codePointAt(0)! >= low && character.codePointAt(0)! <= high,
    scanner.flags,
    false,
  );
}

function readUnion(scanner: Scanner, depth: number, isFirst: boolean): CharacterClass {
  // At the very start `]` and `-` stand for themselves.
  const leading = (isFirst && scanner.match(/\]|-+/y)?.[0]) || "";
  const items: CharacterClass[] = [(character) => leading.includes(character)];
  while (scanner.skipBlanks(), !["]", ...Object.keys(OPERATORS)].some((end) => scanner.sees(end))) {
    items.push(readItem(scanner, depth));
  }
  return (character) => items.some((has) => has(character));
}

/** What follows a `[`, with Rust's nested classes and set operations. */
export function readClass(scanner: Scanner, depth = 0): CharacterClass {
  if (depth > MAX_CLASS_DEPTH) throw new PatternError("its classes are nested too deeply");
  const isNegated = scanner.takes("^");
  let has = readUnion(scanner, depth, true);
  while (!scanner.takes("]")) {
    const [left, combine] = [has, OPERATORS[scanner.character() + scanner.character()]];
    const right = readUnion(scanner, depth, false);
    has = (character) => combine(left(character), right(character));
  }
  return (character) => has(character) !== isNegated;
}
