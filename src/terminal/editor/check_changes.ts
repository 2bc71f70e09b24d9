import type { CustomCheck } from "../../config/custom/custom_check.ts";
import type { Settings } from "../../config/settings.ts";
import { type CheckForm, checkOf, type Entry, entryOf, unfinishedCheck } from "./check_entry.ts";
import { entryAt, meaningOf, withChangedEntry, withNewEntry, withoutEntry } from "./check_file.ts";
import { checksIn, customChecks } from "./draft.ts";
import { mapIdLists } from "./id_lists.ts";
import { allChecks, change, Refusal, requireSound, type State } from "./state.ts";

interface Site {
  file: string;
  text: string;
  /** The file's checks, and where among them the one in question stands. */
  checks: CustomCheck[];
  position: number;
}

function siteIn(state: State, file: string, check?: CustomCheck): Site {
  requireSound(file, state.workspace);
  const checks = customChecks(state.draft).filter(({ place }) => place.file === file);
  const position = check ? checks.indexOf(check) : checks.length;
  return { file, text: state.draft.checkFiles[file] ?? "", checks, position };
}

export function writtenEntry(state: State, check: CustomCheck): Entry {
  const { text, position } = siteIn(state, check.place.file, check);
  return entryAt(text, position);
}

/** A new check joins its group, or starts `<group>.yaml`. */
function fileFor(state: State, { group }: CustomCheck): string {
  const sibling = customChecks(state.draft).find((check) => check.group === group);
  const name = group.replace(/[^\p{L}\p{N}_-]+/gu, "_").slice(0, 60);
  const file = `${state.workspace.checksFolder}/${name}.yaml`;
  // Some file systems take two spellings for one file.
  const existing = Object.keys(state.draft.checkFiles).find((each) => each.toLowerCase() === file.toLowerCase());
  return sibling?.place.file ?? existing ?? file;
}

/** Settings that name a check follow it to its new id, or go with it. */
function settingsAfter(state: State, old: CustomCheck | undefined, id: string | undefined): Settings {
  const isIdGone = old && old.id !== id && !allChecks(state).some((check) => check !== old && check.id === old.id);
  if (!isIdGone) return state.draft.settings;
  const settings = structuredClone(state.draft.settings);
  const renamed = (name: string): string[] => name !== old.id ? [name] : id ? [id] : [];
  mapIdLists(settings, (ids) => ids.flatMap(renamed));
  settings.check_escalation = Object.fromEntries(
    Object.entries(settings.check_escalation).flatMap(([name, floor]) => renamed(name).map((to) => [to, floor])),
  );
  return settings;
}

/** Puts a check in place of the one at the site. Anchors can tie checks together, so the result is read back. */
function replaceCheck(state: State, site: Site, edit: () => string, check?: CustomCheck): void {
  const { file, checks, position } = site;
  const tied = new Refusal(`This check shares YAML anchors with another; change it in ${file} with a text editor.`);
  let text: string;
  try {
    text = edit();
  } catch {
    throw tied;
  }
  const wanted = checks.toSpliced(position, 1, ...check ? [check] : []);
  if (checksIn(file, text).map(meaningOf).join() !== wanted.map(meaningOf).join()) throw tied;
  if (wanted.length === 0 && !state.workspace.saved.checkFiles[file]) text = "";
  const settings = settingsAfter(state, checks[position], check?.id);
  change(state, { settings, checkFiles: { ...state.draft.checkFiles, [file]: text } });
}

export function requireFreeId(state: State, id: string, original?: CustomCheck): void {
  if (id === "") throw new Refusal("Give the check an id, such as team:no_purge.");
  if (id !== original?.id && allChecks(state).some((check) => check.id === id)) {
    throw new Refusal(`Another check has the id ${id}.`);
  }
}

/** Takes the form's check into the draft, and returns it. */
export function keepCheck(state: State, { original, initial, values }: CheckForm): CustomCheck {
  requireFreeId(state, values.id.trim(), original);
  unfinishedCheck(values);
  if (values.description.trim() === "") throw new Refusal("Give the check a description.");
  const entry = entryOf(values);
  const check = checkOf(entry);
  const site = siteIn(state, original?.place.file ?? fileFor(state, check), original);
  const edit = (): string =>
    original ? withChangedEntry(site.text, site.position, entryOf(initial), entry) : withNewEntry(site.text, entry);
  replaceCheck(state, site, edit, { ...check, examples: original?.examples ?? check.examples });
  return check;
}

export function removeCheck(state: State, check: CustomCheck): void {
  const site = siteIn(state, check.place.file, check);
  replaceCheck(state, site, () => withoutEntry(site.text, site.position));
  state.notice = { text: `Deleted ${check.id}; u brings it back.` };
}
