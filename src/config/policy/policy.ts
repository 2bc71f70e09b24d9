import type { CustomCheck } from "../custom/custom_check.ts";
import type { Challenge, ContextSettings } from "../settings.ts";
import type { Remarks } from "../warning.ts";

export interface Override {
  id: string;
  challenge?: Challenge | "Deny";
  /** Absent when it holds on every branch. */
  on_branches?: string[];
}

/** What a policy's `context` says, and no more. */
export type PolicyContext = Omit<ContextSettings, "escalation"> & {
  escalation: Partial<ContextSettings["escalation"]>;
};

/** The valid parts of one policy file, and warnings about the rest. */
export interface Policy extends Remarks {
  file: string;
  checks: CustomCheck[];
  deny: string[];
  required: string[];
  overrides: Override[];
  context?: PolicyContext;
}

export function emptyPolicy(file: string): Policy {
  return { file, checks: [], deny: [], required: [], overrides: [], warnings: [], references: [] };
}

/** The ids that personal settings cannot turn off here, on some branch at least, each with a file that says so. */
export function requiredIds(policies: Policy[]): Map<string, string> {
  return new Map(
    policies.flatMap(({ file, checks, deny, required, overrides }) =>
      [...deny, ...required, ...[...checks, ...overrides].map(({ id }) => id)].map((id): [string, string] => [id, file])
    ),
  );
}

/** The rules of each policy, for JSON output. */
export function policyReport(policies: Policy[]): object[] {
  return policies.map(({ file, checks, deny, required, overrides, context, warnings }) => ({
    file,
    checks: checks.map(({ id, severity, description, only_for, alternative, alternative_info }) => (
      { id, severity, description, only_for, alternative, alternative_info }
    )),
    deny,
    required,
    overrides,
    context,
    warnings: warnings.map(({ line, message }) => ({ line, message })),
  }));
}
