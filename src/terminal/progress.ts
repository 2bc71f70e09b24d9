import type { Machine } from "../machine/machine.ts";
import type { Screen } from "./screen.ts";

const PATIENCE_MS = 200;

/** Runs `work`, and says that it is still looking once that has taken long enough to notice. */
export async function withImpactNotice<Result>(
  screen: Screen,
  machine: Machine,
  work: (machine: Machine) => Promise<Result>,
): Promise<Result> {
  const due = Date.now() + PATIENCE_MS;
  let shown = false;
  const show = (): void => {
    if (!shown) screen.transient("shellfirm: checking impact… (Ctrl-C cancels)");
    shown = true;
  };
  // No timer fires during a walk of the disk, so the walk's own steps look at the clock.
  const watched = <Value>(look: (path: string) => Value) => (path: string): Value => {
    if (!shown && Date.now() >= due) show();
    return look(path);
  };
  const timer = setTimeout(show, PATIENCE_MS);
  try {
    return await work({ ...machine, list: watched(machine.list), stat: watched(machine.stat) });
  } finally {
    clearTimeout(timer);
    // A Ctrl-C that came during such a walk has yet to be delivered.
    if (shown) await new Promise((resolve) => setTimeout(resolve, 10));
    screen.write("");
  }
}
