import { readChecks } from "../custom/format.ts";
import type { Field } from "../files/field.ts";
import { names, textSchema, wordSchema } from "../files/values.ts";
import { rootField } from "../files/yaml_file.ts";
import { CHALLENGES, type ContextSettings } from "../settings.ts";
import { contextReader } from "../settings_format.ts";
import { emptyPolicy, type Override, type Policy, type PolicyContext } from "./policy.ts";

const NO_CONTEXT: PolicyContext = {
  protected_branches: [],
  production_k8s_patterns: [],
  production_env_vars: {},
  sensitive_paths: [],
  escalation: {},
};

/** The template of 0.3.10 suggested `challenge: Deny`. */
const floorSchema = wordSchema([...CHALLENGES, "Deny"]);

function readOverride(field: Field): Override[] {
  const id = field.keys(["id", "challenge", "on_branches"]) && field.at("id").read(textSchema, "it is left out");
  if (!id) return [];
  field.at("id").refersTo("check", id);
  const floor = field.at("challenge");
  const challenge = floor.isEmpty ? undefined : floor.read(floorSchema, "Yes applies") ?? "Yes";
  return [{ id, challenge, on_branches: names()(field.at("on_branches")) }];
}

export function parsePolicy(file: string, text: string): Policy {
  const policy = emptyPolicy(file);
  const root = rootField(file, text, policy);
  if (!root.keys(["version", "checks", "deny", "required", "overrides", "context"])) return policy;
  if (String(root.at("version").value) !== "1") {
    root.at("version").warn("version must be 1; the policy is read as version 1", { minor: true });
  }
  return {
    ...policy,
    checks: readChecks(root.at("checks")),
    deny: names("check")(root.at("deny")) ?? [],
    required: names("check")(root.at("required")) ?? [],
    overrides: root.at("overrides").items().flatMap(readOverride),
    context: contextReader(NO_CONTEXT as ContextSettings)(root.at("context")),
  };
}
