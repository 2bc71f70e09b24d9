import { ALIASES } from "../generated/aliases.ts";
import { CHECKS, PROGRAM_PATTERNS, PROGRAMS } from "../generated/catalog.ts";
import type { Check, ProgramGrammar } from "./check.ts";
import { matchesWildcard } from "./wildcard.ts";

export { GROUPS } from "../generated/catalog.ts";

export interface ProgramEntry {
  /** The name that checks use for it. */
  name: string;
  grammar: ProgramGrammar;
  /** Each with only those of its matches that are for this program. */
  checks: Check[];
  /** The catalog names it, rather than reaching it by a wildcard. */
  isKnown: boolean;
}

const MAX_REMEMBERED_PROGRAMS = 5000;
const parsedChecks: Check[] = [];
const entries = new Map<string, ProgramEntry>();

function checkAt(position: number): Check {
  return parsedChecks[position] ??= JSON.parse(CHECKS[position]);
}

export function builtInChecks(): Check[] {
  return CHECKS.map((_, position) => checkAt(position));
}

/** Parses no check: each is stored with its id first. */
export function isBuiltInId(id: string): boolean {
  const start = `{"id":${JSON.stringify(id)},`;
  return CHECKS.some((check) => check.startsWith(start));
}

export function canonicalName(program: string): string {
  return Object.hasOwn(ALIASES, program) ? ALIASES[program] : program;
}

export function programEntry(program: string): ProgramEntry {
  let entry = entries.get(program);
  if (entry) return entry;
  const name = canonicalName(program);
  const isKnown = Object.hasOwn(PROGRAMS, name);
  const keys = [...isKnown ? [name] : [], ...PROGRAM_PATTERNS.filter((pattern) => matchesWildcard(pattern, name))];
  const parts = keys.map((key): [ProgramGrammar, number[]] => JSON.parse(PROGRAMS[key]));
  const grammar = parts.map(([declared]) => declared).find((declared) => Object.keys(declared).length > 0) ?? {};
  const positions = [...new Set(parts.flatMap(([, at]) => at))].sort((a, b) => a - b);
  const checks = positions.map(checkAt).map((check) => ({
    ...check,
    match: check.match.filter(({ program }) => program.some((pattern) => keys.includes(pattern))),
  }));
  entry = { name, grammar, checks, isKnown };
  if (entries.size < MAX_REMEMBERED_PROGRAMS) entries.set(program, entry);
  return entry;
}
