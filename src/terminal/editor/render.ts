import { padded, widthOf, wrapped } from "./cells.ts";
import { isFormChanged } from "./check_entry.ts";
import { actionsFor } from "./input.ts";
import { type ListView, listView, type View } from "./list_view.ts";
import type { Look } from "./look.ts";
import { type Page, pageOf } from "./page.ts";
import { type Dialog, isUnsaved, type Line, type State } from "./state.ts";
import { TABS } from "./tabs/index.ts";
import { fieldView } from "./text_field.ts";
import { FRAME_HEIGHT, isTooSmall, panelHeights, type Size, SMALLEST } from "./window.ts";

const TRIAL_HEIGHT = 2;
const RESTING = { line: 0, column: 0, isVisible: false };

/** Draws one screen. Drawing changes nothing but how far the list in view is scrolled. */
class Painter {
  private readonly page: Page;
  private readonly columns: number;

  constructor(private readonly state: State, private readonly size: Size, private readonly look: Look) {
    this.page = pageOf(state);
    this.columns = size.columns;
  }

  screen(): View {
    if (isTooSmall(this.size)) return this.tooSmall();
    const { dialog } = this.state;
    const below = dialog?.kind === "reading" ? [] : [...this.panel(), ...this.trial()];
    const height = this.size.rows - FRAME_HEIGHT - below.length;
    const body = dialog?.kind === "reading" ? this.reading(dialog, height) : this.list(height);
    const count = dialog?.kind === "reading" || !this.page.selected
      ? ""
      : `${this.page.position.selected + 1}/${this.page.rows.length}`;
    const above = [this.title(), this.tabs(), this.rule("", body.hasMoreAbove ? "↑ more" : "")];
    const lines = [
      ...above,
      ...Array.from({ length: height }, (_, at) => body.lines[at] ?? ""),
      this.rule("", [count, body.hasMoreBelow ? "↓ more" : ""].join(" ").trim()),
      ...below,
      this.hints(),
    ];
    const asking = { ...RESTING, line: above.length + height + 1 };
    const cursor = dialog?.kind === "question" ? asking : { ...body.cursor, line: body.cursor.line + above.length };
    return { lines, cursor };
  }

  private tooSmall(): View {
    const { state: { dialog, notice }, size: { columns, rows } } = this;
    const texts = dialog?.kind === "question" ? [dialog.text, "y, n or Esc"] : [
      `The editor needs ${SMALLEST.columns}x${SMALLEST.rows}, and this window is ${columns}x${rows}.`,
      "Enlarge it, or press q.",
      this.look.shown(notice?.text ?? ""),
    ];
    return { lines: texts.flatMap((text) => wrapped(text, columns)).slice(0, rows), cursor: RESTING };
  }

  /** Paths are what makes a message long. */
  private withShortPaths(text: string): string {
    const { home } = this.state.workspace;
    return home && home.length > 1 ? text.replaceAll(`${home.replace(/\/$/, "")}/`, "~/") : text;
  }

  private paragraph({ text, tone }: Line, most: number): string[] {
    const lines = wrapped(this.look.shown(this.withShortPaths(text)), this.columns);
    if (lines.length > most) lines.splice(most - 1, Infinity, lines.slice(most - 1).join(" "));
    return lines.map((line) => this.look.tone(tone)(this.look.fitted(line, this.columns)));
  }

  private title(): string {
    const { state, look } = this;
    const name = "shellfirm  ";
    const status = isUnsaved(state) || (state.form && isFormChanged(state.form)) ? "  * unsaved" : "";
    const room = this.columns - name.length - status.length;
    const { checksFolder, settingsFile } = state.workspace;
    const path = look.fitted(this.withShortPaths(TABS[state.tab].hasTrial ? checksFolder : settingsFile), room);
    return look.heading(name) + look.tone("quiet")(padded(path, room)) + look.tone("warning")(status);
  }

  /** In a narrow window the brackets take the place of the blanks, so that no name moves with the focus. */
  private tabs(): string {
    const { tab } = this.state;
    const isWide = TABS.reduce((sum, { name }) => sum + name.length + 2, 0) <= this.columns;
    return TABS.map(({ name }, at) => {
      if (at === tab) return this.look.highlight(`[${name}]`);
      return isWide ? ` ${name} ` : at === tab + 1 ? name : ` ${name}`;
    }).join("");
  }

  private rule(left: string, right: string): string {
    const [start, end] = [left && `── ${left} `, right && ` ${right} ──`].map(this.look.shown);
    return this.look.tone("quiet")(start + this.look.shown("─").repeat(this.columns - widthOf(start + end)) + end);
  }

  private list(height: number): ListView {
    const { dialog, form, search } = this.state;
    const field = dialog?.kind === "typing" ? dialog.field : undefined;
    if (!search || form || dialog?.kind === "menu") return listView(this.page, field, this.size, height, this.look);
    const list = listView(this.page, field, this.size, height - 1, this.look);
    const lead = "Search: ";
    const { text, cursor } = fieldView(search.field, this.columns - lead.length, this.look.shown);
    return {
      ...list,
      lines: [this.look.heading(lead) + text, ...list.lines],
      cursor: search.isOpen
        ? { line: 0, column: lead.length + cursor, isVisible: true }
        : { ...list.cursor, line: list.cursor.line + 1 },
    };
  }

  private reading(dialog: Dialog & { kind: "reading" }, height: number): ListView {
    const { look, columns } = this;
    const indent = Math.max(0, ...dialog.lines.map(([term, text]) => term && text ? term.length + 2 : 0));
    const lines = [[dialog.title, ""], ...dialog.lines].flatMap(([term, text]) =>
      text === "" ? [look.heading(look.fitted(this.withShortPaths(term), columns))] : wrapped(
        look.shown(this.withShortPaths(text)),
        columns - indent,
      ).map((line, at) => padded(at === 0 ? term : "", indent) + line)
    );
    const top = dialog.top = Math.max(0, Math.min(dialog.top, lines.length - height));
    const hasMoreBelow = top + height < lines.length;
    return { lines: lines.slice(top, top + height), cursor: RESTING, hasMoreAbove: top > 0, hasMoreBelow };
  }

  /** A question, a notice, or else the help for the selected row. */
  private panel(): string[] {
    const { dialog, notice } = this.state;
    const [least, most] = panelHeights(this.size);
    const line: Line = dialog?.kind === "question"
      ? { text: dialog.text, tone: "warning" }
      : notice ?? { text: this.page.selected?.help ?? "" };
    // Without colour, a refusal has to say that it is one.
    const lines = this.paragraph(line.tone === "error" ? { ...line, text: `! ${line.text}` } : line, most);
    return Array.from({ length: Math.max(least, lines.length) }, (_, at) => lines[at] ?? "");
  }

  private trial(): string[] {
    const { tab, trial: { command, outcome } } = this.state;
    if (!TABS[tab].hasTrial) return [];
    const lines = outcome.flatMap((line) => this.paragraph(line, TRIAL_HEIGHT / outcome.length));
    const heading = this.look.fitted(command ? `Trial: ${command}` : "Trial", this.columns - 8);
    return [this.rule(heading, ""), ...Array.from({ length: TRIAL_HEIGHT }, (_, at) => lines[at] ?? "")];
  }

  private hints(): string {
    const hints = actionsFor(this.state, this.page, this.size)
      .flatMap(({ keys: [key], hint, weight }) => hint ? [{ key: key === " " ? "Space" : key, hint, weight }] : []);
    const width = (): number => hints.reduce((sum, { key, hint }) => sum + key.length + hint.length + 3, -2);
    while (width() > this.columns) {
      const spare = hints.findLastIndex(({ weight }) => weight === "spare");
      hints.splice(spare >= 0 ? spare : hints.findLastIndex(({ weight }) => weight !== "essential"), 1);
    }
    return hints.map(({ key, hint }) => `${this.look.heading(key)} ${hint}`).join("  ");
  }
}

export function render(state: State, size: Size, look: Look): View {
  return new Painter(state, size, look).screen();
}
