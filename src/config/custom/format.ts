import * as z from "zod/mini";
import type { Example, Match } from "../../catalog/check.ts";
import { exampleSchema, matchSchema } from "../../catalog/schema.ts";
import type { Field } from "../files/field.ts";
import { challengeSchema, severitySchema, textSchema, wholeNumberSchema, wordSchema } from "../files/values.ts";
import { rootField } from "../files/yaml_file.ts";
import { patternProblem } from "../patterns/rust_syntax.ts";
import type { Remarks } from "../warning.ts";
import type { CustomCheck, Filter } from "./custom_check.ts";

/** Blanks at the ends of a pattern or a filter's value are part of it. */
const exactText = z.pipe(z.union([z.string().check(z.minLength(1)), z.number()]), z.transform(String));
const optionalText = z.nullish(z.string());

const factsSchema = z.object({
  id: textSchema,
  from: z.nullish(textSchema),
  description: textSchema,
  severity: z.nullish(severitySchema),
  challenge: z.nullish(challengeSchema),
  only_for: z.nullish(wordSchema(["shell", "agents"])),
  alternative: optionalText,
  alternative_info: optionalText,
  test: z.nullish(exactText),
});
const filterTypeSchema = wordSchema(["Contains", "NotContains", "PathExists"]);
const groupNumberSchema = wholeNumberSchema(0, 99);

const CHECK_KEYS = [...Object.keys(factsSchema.shape), "filters", "match", "examples"];
/** Predicates are the catalog's own business. */
const MATCH_KEYS = Object.keys(matchSchema.shape).filter((key) => key !== "when" && key !== "unless");

function isUsablePattern(pattern: string, field: Field, consequence: string): boolean {
  const problem = patternProblem(pattern);
  if (problem) field.warn(`invalid regular expression (${problem}); ${consequence}`);
  return !problem;
}

function readFilter(field: Field, consequence: string): Filter | undefined {
  const type = field.keys(["type", "value"]) && field.at("type").read(filterTypeSchema, consequence);
  if (!type) return undefined;
  const value = field.at("value").read<string | number>(
    type === "PathExists" ? groupNumberSchema : exactText,
    consequence,
  );
  return value === undefined ? undefined : { type, value } as Filter;
}

function readMatch(field: Field, consequence: string): Match | undefined {
  const keys = field.keys(MATCH_KEYS);
  // Without one of its conditions the check would mean something else.
  if (!keys || keys.length < Object.keys(field.value as object).length) {
    field.warn(`this match cannot be read; ${consequence}`);
    return undefined;
  }
  const match = field.read(matchSchema, consequence);
  const areUsable = (["operand", "no_operand", "arg", "no_arg", "option", "no_option", "env"] as const).every((key) => {
    const value = match?.[key] ?? {};
    const patterns = typeof value === "string" ? [value] : Object.values(value);
    return patterns.every((pattern) => isUsablePattern(pattern, field.at(key), consequence));
  });
  return areUsable ? match : undefined;
}

function readExamples(field: Field): CustomCheck["examples"] {
  field.keys(["stop", "pass"]);
  const [stop, pass] = ["stop", "pass"].map((key): Example[] =>
    field.at(key).items().flatMap((item) => item.read(exampleSchema, "it is left out") ?? [])
  );
  return { stop, pass };
}

function readCheck(field: Field): CustomCheck | undefined {
  if (!field.keys(CHECK_KEYS)) return undefined;
  const { value: id } = field.at("id");
  const consequence = `${typeof id === "string" && id ? id : "this check"} is off`;
  const facts = field.read(factsSchema, consequence);
  if (!facts) return undefined;
  const match = field.at("match").items().map((item) => readMatch(item, consequence));
  const filters = field.at("filters").items().map((item) => readFilter(item, consequence));
  if (match.includes(undefined) || filters.includes(undefined)) return undefined;
  if (Boolean(facts.test) === match.length > 0 || (filters.length > 0 && !facts.test)) {
    field.warn(`a check needs either test (with any filters) or match; ${consequence}`);
    return undefined;
  }
  if (facts.test && !isUsablePattern(facts.test, field.at("test"), consequence)) return undefined;
  return {
    id: facts.id,
    group: facts.from ?? (facts.id.includes(":") ? facts.id.split(":")[0] : "custom"),
    description: facts.description,
    severity: facts.severity ?? "Medium",
    challenge: facts.challenge ?? undefined,
    only_for: facts.only_for ?? undefined,
    alternative: facts.alternative?.trim() || undefined,
    alternative_info: facts.alternative_info?.trim() || undefined,
    test: facts.test ?? undefined,
    filters: filters as Filter[],
    match: match as Match[],
    examples: readExamples(field.at("examples")),
    place: field.place,
  };
}

/** A list of checks, of which a bad one turns off only itself. */
export function readChecks(field: Field): CustomCheck[] {
  return field.items().flatMap((item) => readCheck(item) ?? []);
}

/** A file in the `checks` folder: a list, which may stand under `checks:` as it does in a policy. */
export function parseCustomChecks(file: string, text: string, remarks: Remarks): CustomCheck[] {
  const root = rootField(file, text, remarks);
  if (root.at("checks").value === undefined) return readChecks(root);
  root.keys(["version", "checks"]);
  return readChecks(root.at("checks"));
}
