import type { ZodMiniType } from "zod/mini";
import { type Action, Refusal, type Row, type State, type Typing } from "./state.ts";
import { fieldWith } from "./text_field.ts";

/** A row before it has a value and keys. */
export type Caption = Pick<Row, "section" | "label" | "help" | "note" | "tone">;

export interface Option {
  label: string;
  help?: string;
  pick(): void;
}

export const OPEN_KEYS = ["Enter", "e", " "];
export const ADD_KEYS = ["+", "a"];
export const DELETE_KEYS = ["d", "Delete"];

export function openMenu(state: State, { label: title, help }: Caption, options: Option[], present?: string): void {
  const rows = options.map((option): Row => ({
    label: option.label,
    value: option.label === present ? "(now)" : "",
    help: option.help ?? help,
    actions: [{
      keys: ["Enter", " "],
      hint: "choose",
      run: () => {
        state.dialog = undefined;
        option.pick();
      },
    }],
  }));
  const selected = Math.max(0, options.findIndex(({ label }) => label === present));
  state.dialog = { kind: "menu", title, rows, position: { selected, top: 0 } };
}

export function openField(state: State, text: string, typing: Omit<Typing, "kind" | "field">): void {
  state.dialog = { kind: "typing", field: fieldWith(text), ...typing };
}

/** Enter lists the options, and Space steps to the next. */
export function choiceRow(state: State, caption: Caption, options: Option[], present: string): Row {
  const next = (): Option => options[(options.findIndex(({ label }) => label === present) + 1) % options.length];
  const actions: Action[] = [
    { keys: ["Enter", "e"], hint: "choose", run: () => openMenu(state, caption, options, present) },
    { keys: [" "], hint: "next", weight: "spare", run: () => next().pick() },
  ];
  return { ...caption, value: present, actions };
}

export function wordOptions<Word extends string>(words: readonly Word[], set: (word: Word) => void): Option[] {
  return words.map((word) => ({ label: word, pick: () => set(word) }));
}

export function switchRow(caption: Caption, isOn: boolean, set: (isOn: boolean) => void): Row {
  const actions = [{ keys: [" ", "Enter", "e"], hint: isOn ? "turn off" : "turn on", run: () => set(!isOn) }];
  return { tone: isOn ? undefined : "warning", ...caption, value: isOn ? "on" : "off", actions };
}

export function textRow(state: State, caption: Caption, text: string, accept: Typing["accept"]): Row {
  const actions = [{ keys: OPEN_KEYS, hint: "edit", run: () => openField(state, text, { accept }) }];
  return { ...caption, value: text, isText: true, actions };
}

/** A text that takes effect as it is typed. Esc puts the old one back. */
export function liveRow(
  state: State,
  caption: Caption,
  text: string,
  follow: (text: string) => void,
  accept: Typing["accept"] = () => {},
): Row {
  const run = (): void => openField(state, text, { accept, follow, cancel: () => follow(text) });
  return { ...caption, value: text, isText: true, actions: [{ keys: OPEN_KEYS, hint: "edit", run }] };
}

/** The last row of a list. Its `+` works anywhere in its section. */
export function addingRow(caption: Caption, run: () => void): Row {
  const actions = [{ keys: [...OPEN_KEYS, ...ADD_KEYS], hint: "add", run }];
  return { ...caption, label: `+ ${caption.label}`, actions };
}

export function withActions(row: Row, ...actions: Action[]): Row {
  return { ...row, actions: [...row.actions, ...actions] };
}

export function deleting(run: () => void): Action {
  return { keys: DELETE_KEYS, hint: "delete", run };
}

/** The value, by the rule that the file's reader applies. */
export function valid<Value>(schema: ZodMiniType<Value>, text: string): Value {
  if (text.trim() === "") throw new Refusal("This cannot be empty. Esc leaves it as it was.");
  const result = schema.safeParse(text.trim());
  if (!result.success) throw new Refusal(`This must be ${result.error.issues[0].message}.`);
  return result.data;
}
