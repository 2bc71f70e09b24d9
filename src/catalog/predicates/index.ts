import type { Predicate } from "../finding.ts";
import * as limits from "./limits.ts";

/** Every name that `when` and `unless` may use. */
export const PREDICATES: Record<string, Predicate> = {
  ...limits,
};
