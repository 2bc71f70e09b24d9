import type { Settings } from "../../config/settings.ts";

export type ListName = "ignored" | "shell" | "agents" | "denied";

export function idLists(settings: Settings): Record<ListName, string[]> {
  return {
    ignored: settings.ignores_patterns_ids,
    shell: settings.shell.ignores_patterns_ids,
    agents: settings.agent.ignores_patterns_ids,
    denied: settings.deny_patterns_ids,
  };
}

/** Rewrites the ignore lists and the deny list. */
export function mapIdLists(settings: Settings, map: (ids: string[], name: ListName) => string[]): void {
  settings.ignores_patterns_ids = map(settings.ignores_patterns_ids, "ignored");
  settings.shell.ignores_patterns_ids = map(settings.shell.ignores_patterns_ids, "shell");
  settings.agent.ignores_patterns_ids = map(settings.agent.ignores_patterns_ids, "agents");
  settings.deny_patterns_ids = map(settings.deny_patterns_ids, "denied");
}

export function listedIds(settings: Settings): string[] {
  return Object.values(idLists(settings)).flat();
}

/** A list with or without an item, in the order of the saved list, so that taking a change back leaves none. */
export function withMember(list: string[], item: string, belongs: boolean, saved: string[]): string[] {
  if (list.includes(item) === belongs) return list;
  const rank = (name: string): number => saved.includes(name) ? saved.indexOf(name) : saved.length;
  return belongs ? [...list, item].sort((a, b) => rank(a) - rank(b)) : list.filter((name) => name !== item);
}
