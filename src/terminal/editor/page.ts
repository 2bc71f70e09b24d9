import { formRows } from "./check_form.ts";
import type { Position, Row, Search, State } from "./state.ts";
import { TABS } from "./tabs/index.ts";
import { textOf } from "./text_field.ts";

/** The list that has the focus: a menu, the form, or what a search has left of the tab. */
export interface Page {
  rows: Row[];
  position: Position;
  selected?: Row;
}

/** These find rows by their value alone, since descriptions use them too. */
const STATUS_WORDS = ["ignored", "denied", "locked", "on", "off"];

function hasWord({ section, label, value = "", note, help }: Row, word: string): boolean {
  if (STATUS_WORDS.includes(word)) return value.split(/\W+/).includes(word);
  return [section, label, value, note, help].join(" ").toLowerCase().includes(word);
}

function searched(rows: Row[], { field, found }: Search): Row[] {
  const words = textOf(field).toLowerCase().split(" ");
  return rows.filter((row) => {
    const name = `${row.section} ${row.label}`;
    if (words.every((word) => hasWord(row, word))) found.add(name);
    return found.has(name);
  });
}

function rowsOf(state: State): Omit<Page, "selected"> {
  const { dialog, form, search, tab } = state;
  if (dialog?.kind === "menu") {
    return { rows: dialog.rows.map((row) => ({ ...row, section: dialog.title })), position: dialog.position };
  }
  if (form) return { rows: formRows(state, form), position: form.position };
  const rows = TABS[tab].rows(state);
  return { rows: search ? searched(rows, search) : rows, position: state.positions[tab] ??= { selected: 0, top: 0 } };
}

export function pageOf(state: State): Page {
  const { rows, position } = rowsOf(state);
  position.selected = Math.max(0, Math.min(position.selected, rows.length - 1));
  return { rows, position, selected: rows[position.selected] };
}

/** A row whose label has the searched text is a likelier goal than one whose description has. */
export function selectBestMatch(state: State, { field, found }: Search): void {
  found.clear();
  const { rows, position } = pageOf(state);
  const text = textOf(field).trim().toLowerCase();
  const labels = rows.map(({ label }) => label.toLowerCase());
  position.selected = labels.includes(text) ? labels.indexOf(text) : labels.findIndex((label) => label.includes(text));
}

/** Lists every row again, with the same one selected. */
export function endSearch(state: State): void {
  const { selected } = pageOf(state);
  state.search = undefined;
  const { rows, position } = pageOf(state);
  position.selected = rows.findIndex(({ label, section }) => label === selected?.label && section === selected.section);
}
