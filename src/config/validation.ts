import { builtInChecks, GROUPS } from "../catalog/catalog.ts";
import type { Check } from "../catalog/check.ts";
import { didYouMean } from "../suggest.ts";
import type { Config } from "./config.ts";
import type { Policy } from "./policy/policy.ts";
import { placeText, type Reference, type Warning } from "./warning.ts";

const MAX_UNKNOWN_NAMES = 50;

/** Every check that an id may name here: built in, personal, and from these policies. */
export function knownChecks({ customChecks }: Pick<Config, "customChecks">, policies: Policy[]): Check[] {
  return [...builtInChecks(), ...customChecks, ...policies.flatMap(({ checks }) => checks)];
}

export function namesOf(kind: Reference["kind"], checks: Check[]): Set<string> {
  return new Set(
    kind === "check" ? checks.map(({ id }) => id) : [...Object.keys(GROUPS), ...checks.map((c) => c.group)],
  );
}

export function unknownNameText(kind: Reference["kind"], name: string, known: Set<string>): string {
  return `unknown ${kind} '${name}'${didYouMean(name, known)}`;
}

function repeatedIds(config: Config, policies: Policy[]): Warning[] {
  const builtIn = new Set(builtInChecks().map(({ id }) => id));
  return [config.customChecks, ...policies.map(({ checks }) => checks)].flatMap((checks) => {
    const first = new Map(checks.toReversed().map((check) => [check.id, check]));
    return checks.flatMap((check) => {
      const earlier = first.get(check.id)!;
      if (!builtIn.has(check.id) && earlier === check) return [];
      const owner = builtIn.has(check.id) ? "a built-in check" : `the check at ${placeText(earlier.place)}`;
      return [{ ...check.place, message: `${check.id} is also the id of ${owner}; both apply`, minor: true }];
    });
  });
}

/** Every warning, including those that take the whole catalog to find and that hooks therefore do without. */
export function allWarnings(config: Config, policies: Policy[]): Warning[] {
  const checks = knownChecks(config, policies);
  const known = { check: namesOf("check", checks), group: namesOf("group", checks) };
  const unknown = [config, ...policies].flatMap(({ references }) => references)
    .filter(({ kind, name }) => !known[kind].has(name)).slice(0, MAX_UNKNOWN_NAMES)
    .map(({ kind, name, file, line }) => ({
      file,
      line,
      message: unknownNameText(kind, name, known[kind]),
      minor: true,
    }));
  return [...[config, ...policies].flatMap(({ warnings }) => warnings), ...repeatedIds(config, policies), ...unknown];
}
