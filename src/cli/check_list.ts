import { builtInChecks, GROUPS } from "../catalog/catalog.ts";
import type { Config } from "../config/config.ts";
import { didYouMean } from "../suggest.ts";
import { print } from "../terminal/streams.ts";
import { columns } from "../terminal/text.ts";
import { EXIT, Failure } from "./exit.ts";

export function listChecks(_config: Config, { all, group }: { all: boolean; group?: string }): void {
  if (group !== undefined && !Object.hasOwn(GROUPS, group)) {
    throw new Failure(`unknown group '${group}'${didYouMean(group, Object.keys(GROUPS))}`, EXIT.configuration);
  }
  const rows = builtInChecks().filter((check) => (group ?? check.group) === check.group)
    .map((check) => [...all ? ["[+]"] : [], check.id, check.group, check.severity.toUpperCase(), check.description]);
  print(columns(rows).join("\n"));
}
