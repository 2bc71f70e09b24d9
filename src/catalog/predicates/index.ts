import type { Predicate } from "../finding.ts";
import * as cloud from "./cloud.ts";
import * as data from "./data.ts";
import * as files from "./files.ts";
import * as git from "./git.ts";
import * as guard from "./guard.ts";
import * as limits from "./limits.ts";
import * as system from "./system.ts";
import * as windows from "./windows.ts";

/** Every name that `when` and `unless` may use. */
export const PREDICATES: Record<string, Predicate> = {
  ...cloud,
  ...data,
  ...files,
  ...git,
  ...guard,
  ...limits,
  ...system,
  ...windows,
};
