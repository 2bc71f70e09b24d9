import type { Invocation } from "../shell/invocation.ts";
import type { Scene } from "./finding.ts";

/** Picks invocations out of a line once, so that a predicate which looks around stays quick on a long script. */
export function selection(test: (invocation: Invocation) => boolean): (scene: Scene) => Invocation[] {
  const selected = new WeakMap<Invocation[], Invocation[]>();
  return ({ invocations }) => {
    if (!selected.has(invocations)) selected.set(invocations, invocations.filter(test));
    return selected.get(invocations)!;
  };
}
