import { GROUPS } from "../catalog/catalog.ts";
import type { Settings } from "./settings.ts";

/** What 0.3.10 wrote into `enabled_groups` whenever it saved the settings. */
const OLD_GROUPS = "aws azure base database docker flyio fs gcp git github heroku kubernetes mongodb mysql netlify " +
  "network npm psql redis terraform vercel";

/** It keeps agents from switching the guard off, which an old list of groups must not do for them. */
const SELF_PROTECTION = "guard";

/** `enabled_groups` chooses among the built-in groups only, so a custom group is on until it is disabled. */
export function isGroupOn(group: string, { enabled_groups, disabled_groups }: Settings): boolean {
  if (disabled_groups.includes(group)) return false;
  return enabled_groups === null || group === SELF_PROTECTION || enabled_groups.includes(group) ||
    !Object.hasOwn(GROUPS, group);
}

/** The groups that are off only because `enabled_groups` was written before they existed. */
function newGroupsLeftOff(settings: Settings): string[] {
  const chosen = [...OLD_GROUPS.split(" "), ...settings.disabled_groups];
  return Object.keys(GROUPS).filter((group) => !chosen.includes(group) && !isGroupOn(group, settings)).sort();
}

/** The command that turns those groups on, if there are any. */
export function enableNewGroupsCommand(settings: Settings): string | undefined {
  const options = newGroupsLeftOff(settings).map((group) => `--enable ${group}`);
  return options.length > 0 ? `shellfirm config groups ${options.join(" ")}` : undefined;
}

/** The two lists with a group moved from one to the other. */
export function withGroup(settings: Settings, group: string, isOn: boolean): Settings {
  const moved = (list: string[], belongs: boolean): string[] =>
    belongs ? [...new Set([...list, group])] : list.filter((name) => name !== group);
  const { enabled_groups: enabled, disabled_groups: disabled } = settings;
  return { ...settings, enabled_groups: enabled && moved(enabled, isOn), disabled_groups: moved(disabled, !isOn) };
}
