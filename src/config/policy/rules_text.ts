import type { Policy } from "./policy.ts";

/** One line for each rule of a policy. */
export function ruleLines({ deny, required, overrides, checks, context }: Policy): string[] {
  const { escalation = {}, production_env_vars = {}, ...lists } = context ?? {};
  const tables = Object.entries({ production_env_vars, escalation })
    .map(([key, table]): [string, string[]] => [key, Object.entries(table).map((pair) => pair.join("="))]);
  return [
    ...deny.map((id) => `deny ${id}`),
    ...required.map((id) => `require ${id}`),
    ...overrides.map(({ id, challenge, on_branches }) =>
      `${challenge === "Deny" ? "deny" : "require"} ${id}${
        challenge && challenge !== "Deny" ? ` with at least ${challenge}` : ""
      }${on_branches ? ` on ${on_branches.join(", ")}` : ""}`
    ),
    ...checks.map(({ id, severity, only_for, challenge, description }) =>
      `check ${id} [${[severity, only_for && `${only_for} only`, challenge].filter(Boolean).join(", ")}] ${description}`
    ),
    ...[...Object.entries<string[]>(lists), ...tables].filter(([, values]) => values.length > 0)
      .map(([key, values]) => `context ${key}: ${values.join(", ")}`),
  ];
}
