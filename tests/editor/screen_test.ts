import assert from "node:assert/strict";
import * as fc from "fast-check";
import { widthOf } from "../../src/terminal/editor/cells.ts";
import { decodeKeys } from "../../src/terminal/editor/keys.ts";
import { initialState } from "../../src/terminal/editor/state.ts";
import { edited, fieldView, fieldWith } from "../../src/terminal/editor/text_field.ts";
import { World } from "../support/world.ts";
import { ACME, CHECKS, Driver, POLICY, withoutPaint } from "./support.ts";

const KEYS = [
  ..."1234567+adeiopqtuwyn/? ",
  ..."Enter Enter Enter Down Down Down Up End Home PageDown Tab Shift-Tab Left Esc Backspace Ctrl-W".split(" "),
  { pasted: "데이터 e\u0301\x1b[2J\n\u202e".repeat(9) },
];

Deno.test("whatever is pressed, the screen fits the window and shows the focus", async () => {
  using world = new World().write({ [CHECKS]: ACME, ".shellfirm.yaml": POLICY });
  const { workspace } = (await Driver.open(world)).state;
  const sizes = fc.constantFrom({ columns: 60, rows: 16 }, { columns: 80, rows: 24 }, { columns: 63, rows: 40 });
  const keys = fc.array(fc.constantFrom(...KEYS), { minLength: 25, maxLength: 40 });
  const property = fc.property(
    sizes,
    fc.constantFrom("C", "C.UTF-8"),
    fc.constantFrom(..."1234567"),
    keys,
    (size, LANG, tab, keys) => {
      const editor = Object.assign(new Driver(world, initialState(workspace)), { size });
      for (const key of [tab, ...keys]) {
        const { lines: painted, cursor } = editor.press(key).view({ LANG });
        const lines = painted.map(withoutPaint);
        const { dialog, search } = editor.state;
        assert.equal(lines.length, size.rows);
        assert.deepEqual(lines.filter((line) => widthOf(line) > size.columns), []);
        assert.doesNotMatch(lines.join(""), LANG === "C" ? /[^ -~]/ : /\p{Cc}|\u202e/u);
        assert.match(lines[1], /^[^[]*\[[\w/]+\][^[]*$/);
        assert.ok(cursor.column < size.columns && cursor.line < size.rows);
        assert.equal(cursor.isVisible, dialog ? dialog.kind === "typing" : Boolean(search?.isOpen));
        if (dialog?.kind !== "reading") assert.match(lines.join("\n"), /^> |Nothing matches/m);
      }
    },
  );
  fc.assert(property, { seed: 5, numRuns: 40 });
});

Deno.test("without colour the focus is in reverse video, and nothing else is painted", async () => {
  using world = new World();
  const editor = await Driver.open(world);
  const painted = (env) => editor.view(env).lines.filter((line) => line.includes("\x1b"));
  for (const env of [{ NO_COLOR: "1" }, { CLICOLOR: "0" }, { TERM: "vt100" }]) {
    assert.deepEqual(painted(env).map((line) => line.slice(0, 13)), ["\x1b[7m[General]", "\x1b[7m> Challen"]);
  }
  assert.ok(painted({ NO_COLOR: "" }).some((line) => line.startsWith("\x1b[1;36m> Challenge")));
});

Deno.test("a window that is too small takes no changes, and still asks before losing any", async () => {
  using world = new World();
  const editor = (await Driver.open(world)).press(" ");
  editor.size = { columns: 59, rows: 16 };
  assert.match(editor.press(" ").screen(), /needs 60x16, and this window is 59x16/);
  assert.equal(editor.settings.challenge, "Yes");
  assert.match(editor.press("q").screen(), /Save your changes/);
  assert.deepEqual(editor.press("y").state.requests, ["save", "quit"]);
});

Deno.test("keys mean the same wherever the terminal's output is cut", () => {
  const input = "a\x1b[A\x1bOB\x1b[1;5D\x1b[200~q\ry\x1b[201~\x1b[15~\x1bd\x03é\r\x1b";
  const expected = ["a", "Up", "Down", "WordLeft", { pasted: "q\ny" }, "Ctrl-C", "é", "Enter", "Esc"];
  for (let cut = 0; cut <= input.length; cut++) {
    const first = decodeKeys(input.slice(0, cut), false);
    assert.deepEqual([...first.keys, ...decodeKeys(first.rest + input.slice(cut), true).keys], expected);
  }
});

Deno.test("a text field moves by whole characters and keeps its cursor in view", () => {
  const after = (...keys) => keys.reduce(edited, fieldWith("rm 데이터 e\u0301"));
  assert.deepEqual(after("Backspace"), { before: "rm 데이터 ", after: "" });
  assert.deepEqual(after("Left", "Ctrl-W"), { before: "rm ", after: "e\u0301" });
  assert.deepEqual(after("Home", "WordRight", "Delete", "Right", "Ctrl-K"), { before: "rm데", after: "" });
  assert.deepEqual(fieldView(after(), 8, String), { text: "이터 e\u0301", cursor: 6 });
  assert.deepEqual(fieldView(after("Home"), 8, String), { text: "rm 데이", cursor: 0 });
});
