import type { CheckForm } from "./check_entry.ts";
import { finishForm, leaveForm } from "./check_form.ts";
import { ADD_KEYS } from "./controls.ts";
import { endSearch, type Page } from "./page.ts";
import { help, preview, warnings } from "./readings.ts";
import { type Action, type Dialog, isUnsaved, Refusal, type Request, type State } from "./state.ts";
import { TABS } from "./tabs/index.ts";
import { fieldWith } from "./text_field.ts";

export const BACK_KEYS = ["Esc", "q", "Ctrl-C"];
const SAVE_KEYS = ["s", "Ctrl-S"];
export const HELP_KEYS = ["?", "F1"];

/** The keys that move through a list or a text. `move` is given a number of rows. */
export function movements(pageRows: number, move: (rows: number) => void): Action[] {
  const steps: [string[], number][] = [
    [["Down", "j", "Ctrl-N"], 1],
    [["Up", "k", "Ctrl-P"], -1],
    [["PageDown"], pageRows],
    [["PageUp"], -pageRows],
    [["End", "G"], Infinity],
    [["Home", "g"], -Infinity],
  ];
  return steps.map(([keys, rows]) => ({ keys, run: () => move(rows) }));
}

export function moveSelection({ rows, position }: Page, by: number): void {
  position.selected = Math.max(0, Math.min(position.selected + by, rows.length - 1));
}

export function helpAction(state: State): Action {
  return { keys: HELP_KEYS, hint: "help", weight: "essential", run: () => state.dialog = help() };
}

function answer(state: State, keys: string[], hint: string, ...requests: Request[]): Action {
  return { keys, hint, run: () => state.requests.push(...requests) };
}

export function quit(state: State): void {
  if (!isUnsaved(state)) return void state.requests.push("quit");
  const answers = [answer(state, ["y", "s"], "save and quit", "save", "quit"), answer(state, ["n"], "discard", "quit")];
  state.dialog = { kind: "question", text: "Save your changes before quitting?", answers };
}

function reload(state: State): void {
  if (!isUnsaved(state)) return void state.requests.push("reload");
  const answers = [answer(state, ["y"], "discard and read", "reload"), answer(state, ["n"], "keep editing")];
  state.dialog = { kind: "question", text: "Discard your unsaved changes and read the files again?", answers };
}

function undo(state: State): void {
  const earlier = state.earlierDrafts.pop();
  if (!earlier) throw new Refusal("There is nothing to undo.");
  // A file that has been made since is emptied, in case it is saved already.
  const checkFiles = Object.keys(state.draft.checkFiles).map((file) => [file, earlier.checkFiles[file] ?? ""]);
  state.draft = { ...earlier, checkFiles: Object.fromEntries(checkFiles) };
  state.notice = { text: "Undone." };
}

function showTab(state: State, tab: number): void {
  if (state.search) endSearch(state);
  state.tab = (tab + TABS.length) % TABS.length;
}

/** Keys that stand for selecting a row and pressing Enter on it. */
function shortcuts({ rows, position, selected }: Page): Action[] {
  const to = (keys: string[], hint: string, at: number): Action[] => {
    const run = (): void => {
      position.selected = at;
      rows[at].actions[0].run();
    };
    return at < 0 || at === position.selected ? [] : [{ keys, hint, run }];
  };
  const adding = rows.flatMap(({ actions }, at) => actions[0]?.keys.includes("+") ? [at] : []);
  const nearest = adding.find((at) => rows[at].section === selected?.section) ?? (adding.length === 1 ? adding[0] : -1);
  const trial = rows.findIndex(({ actions }) => actions[0]?.keys.includes("t"));
  return [...to(ADD_KEYS, "add", nearest), ...to(["t"], "try", trial)];
}

function tabActions(state: State): Action[] {
  const open = (key: string, dialog: (state: State) => Dialog): Action => (
    { keys: [key], run: () => state.dialog = dialog(state) }
  );
  const search = (): void => {
    state.search = { field: fieldWith(""), found: new Set(), ...state.search, isOpen: true };
  };
  const showAll: Action = { keys: ["Esc"], hint: "show all", weight: "essential", run: () => endSearch(state) };
  return [
    ...state.search ? [showAll] : [],
    { keys: ["/"], hint: "search", weight: state.search ? "spare" : "essential", run: search },
    { keys: ["Tab", "Right", "l"], hint: "next tab", weight: "spare", run: () => showTab(state, state.tab + 1) },
    { keys: ["Shift-Tab", "Left", "h"], run: () => showTab(state, state.tab - 1) },
    ...TABS.map((_, tab) => ({ keys: [String(tab + 1)], run: () => showTab(state, tab) })),
    { keys: ["u"], run: () => undo(state) },
    { keys: ["r"], run: () => reload(state) },
    open("p", preview),
    open("w", warnings),
    { ...answer(state, SAVE_KEYS, "save", "save"), weight: "essential" },
    { keys: ["q", ...BACK_KEYS], hint: "quit", weight: "essential", run: () => quit(state) },
  ];
}

function formActions(state: State, form: CheckForm, page: Page): Action[] {
  const save = (): void => {
    finishForm(state, form);
    state.requests.push("save");
  };
  return [
    { keys: ["Tab"], run: () => moveSelection(page, 1) },
    { keys: ["Shift-Tab"], run: () => moveSelection(page, -1) },
    { keys: SAVE_KEYS, hint: "save", weight: "essential", run: save },
    { keys: BACK_KEYS, hint: "back", weight: "essential", run: () => leaveForm(state, form) },
  ];
}

/** What the keys do on a tab or in the form. Of two actions with one key, the first counts. */
export function pageActions(state: State, page: Page): Action[] {
  return [
    ...page.selected?.actions ?? [],
    ...shortcuts(page),
    ...state.form ? formActions(state, state.form, page) : tabActions(state),
    helpAction(state),
  ];
}
