import { settingIn } from "./files.ts";
import type { Obstacle } from "./setup.ts";

/** `files` run from the weakest to the strongest, and the strongest one that sets the key decides. */
export function switchedOff(files: string[], path: string[], offValue: boolean): Obstacle[] {
  const file = files.findLast((candidate) => settingIn(candidate, ...path) !== undefined);
  if (!file || settingIn(file, ...path) !== offValue) return [];
  const key = path.join(".");
  return [{
    message: `${key} is ${offValue} in ${file}, so the hook does not run`,
    fix: `remove ${key} from that file`,
  }];
}
