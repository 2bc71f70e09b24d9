import { builtInChecks } from "../../catalog/catalog.ts";
import type { Config } from "../../config/config.ts";
import { isGroupOn } from "../../config/groups.ts";
import { loadPolicies } from "../../config/policy/discovery.ts";
import { policyReport } from "../../config/policy/policy.ts";
import { host } from "../../machine/host.ts";
import { warningsOf } from "./results.ts";

/** The settings as they apply to agents, and the policies of one folder. */
export async function policyResult(config: Config, cwd: string | undefined): Promise<object> {
  const { settings } = config;
  const { agent } = settings;
  const ignored = [...settings.ignores_patterns_ids, ...agent.ignores_patterns_ids];
  const active = [...builtInChecks(), ...config.customChecks].filter(({ id, part_of, group, only_for }) =>
    only_for !== "shell" && isGroupOn(group, settings) && !ignored.some((entry) => entry === id || entry === part_of)
  );
  return {
    challenge: agent.challenge === "inherit" ? settings.challenge : agent.challenge,
    min_severity: agent.min_severity === "inherit" ? settings.min_severity : agent.min_severity,
    active_groups: [...new Set(active.map(({ group }) => group))].sort(),
    active_checks_count: active.length,
    ignored_checks: ignored,
    denied_checks: settings.deny_patterns_ids,
    audit_enabled: settings.audit_enabled,
    agent_config: {
      auto_deny_severity: agent.auto_deny_severity,
      require_human_approval: agent.require_human_approval,
      llm_review: agent.llm_review,
    },
    policies: policyReport(await loadPolicies(host, cwd)),
    ...warningsOf(config),
  };
}
