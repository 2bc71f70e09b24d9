// Works out, from the catalog and the unwrappers, what a plain line must contain before the engine could object to it.
import type { Match, ProgramGrammar } from "../../src/catalog/check.ts";
import { A_FILE_CHANGE, A_SECRET_PATH, PREDICATE_NEEDS } from "../../src/catalog/predicate_needs.ts";
import { SECRET_PATH_HINTS } from "../../src/catalog/secrets/paths.ts";
import { FOLDER_OPTIONS } from "../../src/config/policy/folder_options.ts";
import { FILE_CHANGERS } from "../../src/impact/targets.ts";
import { unwrappersByProgram } from "../../src/shell/wrappers/index.ts";
import type { CatalogSource } from "./catalog.ts";

/** Regular expressions of which one must match; `null` when nothing at all is required. */
type Needs = string[] | null;

/** Words with which the shell itself runs, defines or moves something. */
const SHELL_WORDS =
  "alias builtin case cd chdir coproc do done elif else end esac eval fi for function if popd pushd " +
  "select source then time trap until while and or not begin switch";

/** The programs that change files only when told to. */
const CHANGING_FLAGS: Record<string, Needs> = { sed: [" -[^ ]*i"], find: ["-delete"] };

const WHOLE_WORD = "word:";

/** Valid both in JavaScript and as a POSIX extended expression. */
function escaped(text: string): string {
  return text.toLowerCase().replace(/[.*+?$(){}|]/g, "[$&]").replace(/[\\^]|\[(?![.*+?$(){}|]\])/g, "\\$&");
}

function wordNeeds(choices: string[]): Needs {
  const needs = choices.map((choice) =>
    choice.includes("*")
      ? escaped(choice.split("*").sort((a, b) => b.length - a.length)[0])
      : WHOLE_WORD + escaped(choice)
  );
  return needs.includes("") ? null : needs;
}

function anyOf(alternatives: Needs[]): Needs {
  return alternatives.includes(null) ? null : alternatives.flatMap((needs) => needs!);
}

/** The last word of a subcommand that says something is usually its verb. */
function subcommandNeeds(path: string): Needs {
  return path.split(" ").map((word) => wordNeeds(word.split("|"))).findLast((needs) => needs !== null) ?? null;
}

function flagNeeds(flags: string[], { style = "gnu", abbreviates }: ProgramGrammar): Needs {
  if (style === "powershell") return null;
  return flags.map((flag) => {
    if (style === "gnu" && flag.length === 2) return `-[^ ]*${escaped(flag[1])}`;
    return escaped(abbreviates && flag.startsWith("--") ? flag.slice(0, 4) : flag.slice(1));
  });
}

function matchNeeds(match: Match, grammar: ProgramGrammar): Needs {
  // A plain line sets no variable, and an unwrapper has needs of its own.
  if (match.env || match.via) return [];
  const [option] = Object.keys(match.option ?? {});
  const flags = match.any_flag ?? match.all_flags?.[0] ?? option?.split("|");
  const candidates = [
    ...(match.when ?? []).map((name) => PREDICATE_NEEDS[name]?.map(escaped) ?? null),
    match.subcommand ? anyOf(match.subcommand.map(subcommandNeeds)) : null,
    flags ? flagNeeds(flags, grammar) : null,
  ];
  return candidates.find((needs) => needs !== null) ?? null;
}

function pattern(needs: Needs): string {
  if (needs === null) return "^";
  const distinct = [...new Set(needs)].filter((need) => need !== A_SECRET_PATH && need !== A_FILE_CHANGE);
  const words = distinct.filter((need) => need.startsWith(WHOLE_WORD)).map((need) => need.slice(WHOLE_WORD.length));
  const others = distinct.filter((need) => !need.startsWith(WHOLE_WORD));
  return [...words.length > 0 ? [` (${words.join("|")}) `] : [], ...others].join("|");
}

export function triggersModule({ checks, grammars }: CatalogSource): string {
  const needs = new Map<string, Needs[]>();
  const add = (program: string, need: Needs): void => void needs.set(program, [...needs.get(program) ?? [], need]);
  const addWithAliases = (program: string, need: Needs): void => {
    for (const name of [program, ...grammars[program]?.aliases ?? []]) add(name, need);
  };
  for (const match of checks.flatMap((check) => check.match)) {
    for (const program of match.program) addWithAliases(program, matchNeeds(match, grammars[program] ?? {}));
  }
  for (const program of FILE_CHANGERS) addWithAliases(program, CHANGING_FLAGS[program] ?? null);
  for (const [program, unwrappers] of unwrappersByProgram()) {
    for (const unwrapper of unwrappers) add(program, unwrapper.needs ? wordNeeds(unwrapper.needs) : null);
  }
  // Another folder may have a policy of its own.
  for (const [program, flags] of Object.entries(FOLDER_OPTIONS)) {
    addWithAliases(program, flagNeeds(flags, grammars[program] ?? {}));
  }
  for (const word of SHELL_WORDS.split(" ")) add(word, null);

  const entries = [...needs].map(([program, list]) => [program, anyOf(list)] as const)
    .filter(([program, need]) => need?.length !== 0 && program[0] !== "<");
  const named = entries.filter(([program]) => !program.includes("*"))
    .map(([program, need]) => `${program}\t${pattern(need)}${need?.includes(A_SECRET_PATH) ? "\tfiles" : ""}`);
  const families = entries.map(([program]) => program).filter((program) => program.includes("*") && program !== "*");
  const programs = ["git-*", ...families].map((name) => escaped(name).replaceAll("[*]", ".*"));
  return [
    `export const TRIGGERS: string = ${JSON.stringify(`\n${named.join("\n")}\n`)};`,
    `export const COMMON_TRIGGER: string = ${JSON.stringify(pattern(anyOf(needs.get("*") ?? [])) || "^$")};`,
    `export const SECRET_TRIGGER: string = ${JSON.stringify(pattern(SECRET_PATH_HINTS.map(escaped)))};`,
    `export const DOUBTFUL_PROGRAM: string = ${JSON.stringify(`[^a-z0-9_+-]|[0-9]$|^(${programs.join("|")})$`)};`,
  ].join("\n");
}
