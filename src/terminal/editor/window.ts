export interface Size {
  columns: number;
  rows: number;
}

export const SMALLEST: Size = { columns: 60, rows: 16 };

/** The title, the tabs, two rules and the line of hints. */
export const FRAME_HEIGHT = 5;

export function isTooSmall({ columns, rows }: Size): boolean {
  return columns < SMALLEST.columns || rows < SMALLEST.rows;
}

/** The least and the most lines for the text under the list. */
export function panelHeights({ rows }: Size): [least: number, most: number] {
  return rows < 24 ? [2, 5] : [3, 6];
}

export function listHeight(size: Size): number {
  return size.rows - FRAME_HEIGHT - panelHeights(size)[0];
}

/** The first line to show, moved no further than is needed to bring the lines `first` to `last` into view. */
export function scrolledTo(top: number, first: number, last: number, height: number, total: number): number {
  return Math.max(0, Math.min(Math.max(Math.min(top, first), last - height + 1), total - height));
}
