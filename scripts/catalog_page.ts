// Writes docs/catalog.md from checks/. usage: scripts/task catalog
import type { CatalogEntry, CatalogSource } from "./lib/catalog.ts";
import { readCatalog } from "./lib/catalog.ts";
import { writeProjectFile } from "./lib/project.ts";

function prose(text: string): string {
  return text.replace(/[|<*_\\]/g, "\\$&");
}

function row({ id, severity, only_for, description, alternative, alternative_info }: CatalogEntry): string {
  const instead = alternative ? `\`${alternative.replaceAll("|", "\\|")}\`` : prose(alternative_info ?? "");
  return `| \`${id}\` | ${severity}${only_for ? `, ${only_for} only` : ""} | ${prose(description)} | ${instead} |`;
}

export function catalogPage({ checks, groups }: CatalogSource): string {
  const byGroup = [...Map.groupBy(checks, ({ group }) => group)];
  return [
    "# Catalog",
    "",
    `There are ${checks.length} checks in ${byGroup.length} groups, all on by default. Medium and above interrupt; checks that`,
    "look at their target may grade a finding higher or lower than shown. `scripts/task catalog` generates this page from",
    "`checks/`; see [Adding a check](adding-a-check.md).",
    "",
    "| Group | Checks | Covers |",
    "| --- | ---: | --- |",
    ...byGroup.map(([group, members]) => `| [${group}](#${group}) | ${members.length} | ${prose(groups[group])} |`),
    ...byGroup.flatMap(([group, members]) => [
      "",
      `## ${group}`,
      "",
      "| Id | Severity | What it does | Instead |",
      "| --- | --- | --- | --- |",
      ...members.map(row),
    ]),
    "",
  ].join("\n");
}

if (import.meta.main) writeProjectFile("docs/catalog.md", catalogPage(readCatalog()));
