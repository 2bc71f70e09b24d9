import type { AuditRecord } from "./record.ts";

export interface CheckStats {
  check: string;
  interruptions: number;
  approved: number;
  cancelled: number;
  denied: number;
  /** Handed to an agent's user, whose answer is unknown. */
  asked: number;
  /** The share of a person's answers that were approvals; null if there were none. */
  approval_rate: number | null;
}

/** For each check that has interrupted someone, the most frequent first. */
export function statsOf(records: AuditRecord[]): CheckStats[] {
  const outcomes = new Map<string, string[]>();
  for (const { matched_ids, outcome } of records) {
    for (const id of outcome === "Skipped" ? [] : new Set(matched_ids)) {
      if (!outcomes.has(id)) outcomes.set(id, []);
      outcomes.get(id)!.push(outcome);
    }
  }
  return [...outcomes].map(([check, all]) => {
    const [approved, cancelled, denied, asked] = ["Allowed", "Cancelled", "Denied", "Asked"]
      .map((wanted) => all.filter((outcome) => outcome === wanted).length);
    const approval_rate = approved + cancelled > 0 ? approved / (approved + cancelled) : null;
    return { check, interruptions: all.length, approved, cancelled, denied, asked, approval_rate };
  }).sort((a, b) => b.interruptions - a.interruptions || (a.check < b.check ? -1 : 1));
}
