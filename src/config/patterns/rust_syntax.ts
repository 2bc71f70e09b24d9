import { type CharacterClass, readClass, readEscape } from "./classes.ts";
import { PatternError, Scanner } from "./scanner.ts";

/** Text, in lower case, without which a pattern cannot match. */
export type Needs = string | { all: Needs[] } | { any: Needs[] };

/** A pattern in Rust's syntax, or a part of one, made ready for RE2. */
export interface Translation {
  /** RE2 syntax, but for the classes, which are spelled out once the text is known. */
  pieces: (string | CharacterClass)[];
  needs: Needs;
  /** How many steps it has with its repetitions written out. Matching takes this times the length of the text. */
  size: number;
  /** The largest product of counts inside one another, which RE2 bounds. */
  repeats: number;
}

const MAX_PATTERN_LENGTH = 4096;
const MAX_SIZE = 5000;
const MAX_REPEAT = 1000;
const MAX_GROUP_DEPTH = 100;
const WORD_BOUNDARY = "\\b";
const BEYOND_ASCII = /^\\x\{([89a-f].|.{3,})\}$/;
const FLAG_NAMES = { i: "ignoresCase", x: "verbose", u: "unicode" } as const;

export function escaped(character: string): string {
  return /\w/.test(character) ? character : `\\x{${character.codePointAt(0)!.toString(16)}}`;
}

/** A part that needs no particular text. */
function open(piece: string | CharacterClass): Translation {
  return { pieces: [piece], needs: { all: [] }, size: 1, repeats: 1 };
}

function literal(character: string): Translation {
  // Beyond ASCII, ignoring case is not the same as lowering it.
  return { ...open(escaped(character)), ...character < "\x80" && { needs: character.toLowerCase() } };
}

/** Applies flags such as `i-x`, and returns those that RE2 has to know of. */
function applyFlags(letters: string, scanner: Scanner): string {
  const [on, off = ""] = letters.split("-");
  scanner.flags = { ...scanner.flags };
  for (const [letter, name] of Object.entries(FLAG_NAMES)) {
    if (letters.includes(letter)) scanner.flags[name] = on.includes(letter);
  }
  return [on, off].map((part) => part.replace(/[xuR]/g, "")).join("-").replace(/-$/, "");
}

function readGroup(scanner: Scanner, depth: number): Translation {
  if (depth > MAX_GROUP_DEPTH) throw new PatternError("its groups are nested too deeply");
  if (scanner.match(/\?<?[=!]/y)) throw new PatternError("look-around is not supported; use a NotContains filter");
  const outer = scanner.flags;
  const flagged = scanner.match(/\?([imsUxuR]*(?:-[imsUxuR]+)?):/y);
  const opening = flagged ? `(?${applyFlags(flagged[1], scanner)}:` : "(";
  // A named group is numbered too, and filters go by number.
  if (!flagged) scanner.match(/\?P?<[^>\s]+>/y);
  const inner = readAlternatives(scanner, depth + 1);
  if (!scanner.takes(")")) throw new PatternError("a ( is never closed");
  scanner.flags = outer;
  return { ...inner, pieces: [opening, ...inner.pieces, ")"], size: inner.size + 1 };
}

function readAtom(scanner: Scanner, depth: number): Translation {
  if (scanner.match(/\\(?:b\{(?:start|end)(?:-half)?\}|[b<>])/y)) return open(WORD_BOUNDARY);
  const unchanged = scanner.match(/[.^$]|\\[ABz]/y);
  if (unchanged) return open(unchanged[0]);
  const character = scanner.character();
  if (character === "(") return readGroup(scanner, depth);
  if (character === "[") return open(readClass(scanner));
  if ("*+?{".includes(character)) throw new PatternError(`${character} has nothing to repeat`);
  const meant = character === "\\" ? readEscape(scanner) : character;
  return typeof meant === "string" ? literal(meant) : open(meant);
}

function withRepetitions(atom: Translation, scanner: Scanner): Translation {
  scanner.skipBlanks();
  const found = scanner.match(/(?:[*+?]|\{\s*(\d+)\s*(?:,\s*(\d*)\s*)?\})\??/y);
  if (!found) {
    if (scanner.sees("{")) throw new PatternError("a { starts no valid count; write \\{ for the character");
    return atom;
  }
  const least = Number(found[1] ?? found[0][0] === "+");
  const most = found[2] ? Number(found[2]) : least;
  const repeats = atom.repeats * Math.max(most, 1);
  if (most < least) throw new PatternError(`${found[0]} counts downwards`);
  if (repeats > MAX_REPEAT) throw new PatternError(`it repeats something more than ${MAX_REPEAT} times`);
  return withRepetitions({
    pieces: ["(?:", ...atom.pieces, ")", found[0].replace(/\s/g, "").replace(/\d+/g, (count) => String(Number(count)))],
    needs: { all: least > 0 ? [atom.needs] : [] },
    size: atom.size * Math.max(most, 1),
    repeats,
  }, scanner);
}

/** To RE2 only ASCII makes a word, so beside other letters its `\b` would never hold. There it is left out. */
function withoutAsciiBoundaries(parts: Translation["pieces"][]): Translation["pieces"] {
  const isWide = (part: Translation["pieces"] | undefined): boolean =>
    part?.some((piece) => typeof piece === "string" && BEYOND_ASCII.test(piece)) ?? false;
  return parts.filter((part, at) => part[0] !== WORD_BOUNDARY || !(isWide(parts[at - 1]) || isWide(parts[at + 1])))
    .flat();
}

function readSequence(scanner: Scanner, depth: number): Translation {
  const all: Needs[] = [];
  const parts: Translation["pieces"][] = [];
  const sequence: Omit<Translation, "pieces"> = { needs: { all }, size: 0, repeats: 1 };
  while (scanner.skipBlanks(), !scanner.isDone && !scanner.sees("|") && !scanner.sees(")")) {
    const flags = scanner.match(/\(\?(?!\))([imsUxuR]*(?:-[imsUxuR]+)?)\)/y);
    if (flags) {
      const kept = applyFlags(flags[1], scanner);
      if (kept) parts.push([`(?${kept})`]);
      continue;
    }
    const { pieces, needs, size, repeats } = withRepetitions(readAtom(scanner, depth), scanner);
    parts.push(pieces);
    sequence.size += size;
    sequence.repeats = Math.max(sequence.repeats, repeats);
    if (typeof needs === "string" && typeof all.at(-1) === "string") all[all.length - 1] += needs;
    else all.push(needs);
  }
  return { ...sequence, pieces: withoutAsciiBoundaries(parts) };
}

function readAlternatives(scanner: Scanner, depth: number): Translation {
  const choices = [readSequence(scanner, depth)];
  while (scanner.takes("|")) choices.push(readSequence(scanner, depth));
  return {
    pieces: choices.flatMap(({ pieces }, position) => position > 0 ? ["|", ...pieces] : pieces),
    needs: { any: choices.map(({ needs }) => needs) },
    size: choices.reduce((sum, { size }) => sum + size, 0),
    repeats: Math.max(...choices.map(({ repeats }) => repeats)),
  };
}

const translations = new Map<string, Translation>();

/** Throws a `PatternError` for what Rust would reject, and for what is too large to run quickly. */
export function translate(pattern: string): Translation {
  let translation = translations.get(pattern);
  if (translation) return translation;
  if (pattern.length > MAX_PATTERN_LENGTH) throw new PatternError(`it is longer than ${MAX_PATTERN_LENGTH} characters`);
  const scanner = new Scanner(pattern);
  translation = readAlternatives(scanner, 0);
  if (!scanner.isDone) throw new PatternError("a ) closes nothing");
  if (translation.size > MAX_SIZE) throw new PatternError("its repetitions make it too large");
  translations.set(pattern, translation);
  return translation;
}

/** Why a pattern cannot be used, if it cannot. */
export function patternProblem(pattern: string): string | undefined {
  try {
    translate(pattern);
    return undefined;
  } catch (error) {
    if (error instanceof PatternError) return error.message;
    throw error;
  }
}
