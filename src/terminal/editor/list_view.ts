import { padded, widthOf } from "./cells.ts";
import type { Look } from "./look.ts";
import type { Page } from "./page.ts";
import type { Row } from "./state.ts";
import { fieldView, type TextField } from "./text_field.ts";
import { listHeight, scrolledTo, type Size } from "./window.ts";

export interface Cursor {
  line: number;
  column: number;
  /** It shows only in a text field. Elsewhere it rests on the selected row, for screen readers to follow. */
  isVisible: boolean;
}

/** Painted lines, with the cursor counted from the first of them. */
export interface View {
  lines: string[];
  cursor: Cursor;
}

export interface ListView extends View {
  hasMoreAbove: boolean;
  hasMoreBelow: boolean;
}

const GAP = "  ";
const MARK_WIDTH = 2;
const SHORTEST_NOTE = 8;

function columnWidths(rows: Row[], columns: number, look: Look): { label: number; value: number } {
  const widest = (texts: (string | undefined)[]): number =>
    texts.reduce<number>((most, text) => Math.max(most, widthOf(look.shown(text ?? ""))), 0);
  const room = columns - MARK_WIDTH - GAP.length;
  const value = Math.min(widest(rows.map((row) => row.note && row.value)), room >> 1);
  const labels = rows.map((row) => row.value === undefined ? "" : row.label);
  return { label: Math.min(widest(labels), room - Math.max(value, 20)), value: Math.max(value, 8) };
}

/** Headings and blank lines are texts, and rows are their numbers. */
function outline(rows: Row[], isRoomy: boolean): (string | number)[] {
  return rows.flatMap(({ section }, at) => {
    if (section === rows[at - 1]?.section) return [at];
    return [...isRoomy && at > 0 ? [""] : [], ...section ? [section] : [], at];
  });
}

/** The part of a page around its selected row. It moves the page's `top` as far as that takes. */
export function listView(page: Page, field: TextField | undefined, size: Size, height: number, look: Look): ListView {
  const { rows, position } = page;
  const width = size.columns - MARK_WIDTH;
  const widths = columnWidths(rows, size.columns, look);
  const entries = outline(rows, outline(rows, true).length <= listHeight(size));
  const line = entries.indexOf(position.selected);
  const first = entries.findLastIndex((entry, at) => at < line && typeof entry === "number") + 1;
  const top = position.top = scrolledTo(position.top, first, line, height, entries.length);
  const cursor = { line: Math.max(0, line - top), column: 0, isVisible: false };

  const labelOf = (row: Row): string => padded(look.fitted(row.label, widths.label), widths.label) + GAP;
  const cellsOf = (row: Row): [label: string, value: string, note: string] => {
    if (row.value === undefined) return [look.fitted(row.label, width), "", ""];
    const room = width - widths.label - GAP.length;
    const value = padded(look.fitted(row.value, room), Math.min(widths.value, room));
    const noteRoom = room - widthOf(value) - GAP.length;
    return [labelOf(row), value, row.note && noteRoom >= SHORTEST_NOTE ? GAP + look.fitted(row.note, noteRoom) : ""];
  };
  const typedLine = (row: Row, typed: TextField): string => {
    const lead = `> ${row.value === undefined ? "" : labelOf(row)}`;
    const view = fieldView(typed, size.columns - widthOf(lead), look.shown);
    Object.assign(cursor, { column: widthOf(lead) + view.cursor, isVisible: true });
    return look.highlight(lead.trimEnd()) + lead.slice(lead.trimEnd().length) + view.text;
  };
  const lines = entries.slice(top, top + height).map((entry) => {
    if (typeof entry === "string") return look.heading(look.fitted(entry, size.columns));
    const row = rows[entry];
    const [label, value, note] = cellsOf(row);
    if (entry !== position.selected) return GAP + label + look.tone(row.tone)(value) + look.tone("quiet")(note);
    return field ? typedLine(row, field) : look.highlight(padded(`> ${label}${value}${note}`, size.columns));
  });
  return {
    lines: rows.length > 0 ? lines : ["  Nothing matches."],
    cursor,
    hasMoreAbove: top > 0,
    hasMoreBelow: top + height < entries.length,
  };
}
