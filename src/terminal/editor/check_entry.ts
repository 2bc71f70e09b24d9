import { Document } from "yaml";
import type { CustomCheck } from "../../config/custom/custom_check.ts";
import { parseYaml } from "../../config/files/yaml_syntax.ts";
import type { Remarks } from "../../config/warning.ts";
import { checksIn } from "./draft.ts";
import { type Position, Refusal } from "./state.ts";

/** A check as it is written in a file. An undefined key is left out. */
export type Entry = Record<string, unknown>;

const TEXT_KEYS = [
  "id",
  "from",
  "test",
  "match",
  "description",
  "severity",
  "challenge",
  "only_for",
  "alternative",
  "alternative_info",
] as const;
export type TextKey = typeof TEXT_KEYS[number];

/** A check as it is typed. An empty text means that the key is not given. */
export type FormValues = Record<TextKey, string> & { filters: { type: string; value: string }[] };

export interface CheckForm {
  /** Absent for a new check. */
  original?: CustomCheck;
  initial: FormValues;
  values: FormValues;
  position: Position;
}

function oneLine(value: unknown): string {
  const document = new Document();
  document.contents = document.createNode(value, { flow: true, aliasDuplicateObjects: false });
  return document.toString({ lineWidth: 0 }).trim();
}

/** `entry` supplies what reading has filled in or rearranged. */
export function formValues(check?: CustomCheck, entry: Entry = {}): FormValues {
  const { from, description, match } = entry;
  const texts: Entry = { severity: "Medium", ...check, from, description, match: match && oneLine(match) };
  return {
    ...Object.fromEntries(TEXT_KEYS.map((key) => [key, String(texts[key] ?? "")])) as Record<TextKey, string>,
    filters: check?.filters.map(({ type, value }) => ({ type, value: String(value) })) ?? [],
  };
}

function parsedMatch(text: string): unknown {
  // The braces around one set of conditions may be left out.
  const document = parseYaml(/^\s*[[{]/.test(text) ? text : `{ ${text} }`);
  if (document.errors.length > 0) throw new Refusal(`Conditions must be YAML: ${document.errors[0].message}`);
  return document.toJS();
}

export function entryOf(values: FormValues): Entry {
  const filters = values.filters.filter(({ value }) => value !== "").map(({ type, value }) => (
    { type, value: type === "PathExists" && /^\d+$/.test(value) ? Number(value) : value }
  ));
  return {
    ...Object.fromEntries(TEXT_KEYS.map((key) => [key, values[key].trim() || undefined])),
    // Blanks at the ends of a pattern are part of it.
    test: values.test || undefined,
    match: values.match.trim() ? parsedMatch(values.match) : undefined,
    filters: filters.length > 0 ? filters : undefined,
  };
}

/** The check that the file's reader makes of an entry. Anything that it would warn of is refused. */
export function checkOf(entry: Entry): CustomCheck {
  const remarks: Remarks = { warnings: [], references: [] };
  const [check] = checksIn("", JSON.stringify([entry]), remarks);
  const [problem] = remarks.warnings;
  if (problem) throw new Refusal(problem.message.replace(/; [^;]* is off$/, ""));
  return check;
}

/** The check as typed so far, which can be tried before it has a name. */
export function unfinishedCheck(values: FormValues): CustomCheck {
  const entry = entryOf(values);
  if (!entry.test && !entry.match) throw new Refusal("Give the check a pattern, or conditions.");
  if (entry.match && (entry.test || entry.filters)) {
    throw new Refusal("A check has either a pattern with its filters, or conditions; clear one of them.");
  }
  return checkOf({ ...entry, id: entry.id ?? "this check", description: entry.description ?? "No description yet." });
}

export function isFormChanged({ initial, values }: CheckForm): boolean {
  return JSON.stringify(initial) !== JSON.stringify(values);
}
