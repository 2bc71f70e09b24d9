import type { Call } from "../catalog/call.ts";
import type { Finding, Scene } from "../catalog/finding.ts";
import type { Impact } from "./impact.ts";

export type Probe = (call: Call, scene: Scene) => Impact | undefined | Promise<Impact | undefined>;

/** Every name that a check's `impact` may use. */
export const PROBES: Record<string, Probe> = {};

/** Gives each finding its blast radius, unless its predicate already has. */
export async function measureImpact(findings: Iterable<Finding>, scene: Scene): Promise<void> {
  for (const finding of findings) {
    if (finding.check.impact) finding.impact ??= await PROBES[finding.check.impact](finding.call, scene);
  }
}
