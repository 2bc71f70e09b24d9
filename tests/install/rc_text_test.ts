import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { hookState, installedText, uninstalledText } from "../../src/install/rc_file.ts";
import { blocksIn } from "../../src/install/rc_text.ts";
import { shellNamed, SHELLS } from "../../src/install/shells.ts";

const fileOf = (shell, text) => ({ shell, path: "rc", text, blocks: blocksIn(text ?? "", shell) });

Deno.test("installing is repeatable, and removal gives back any text exactly", () => {
  const parts = fc.constantFrom("\n", "\r\n", "x=1", "é", "# shellfirm init zsh", " ");
  const texts = fc.tuple(fc.constantFrom("", "\ufeff"), fc.array(parts)).map(([mark, rest]) => mark + rest.join(""));
  fc.assert(
    fc.property(fc.constantFrom(...SHELLS), fc.option(texts, { nil: undefined }), (shell, text) => {
      const installed = fileOf(shell, installedText(fileOf(shell, text)));
      assert.equal(hookState(installed), "installed");
      assert.equal(installedText(installed), installed.text);
      assert.equal(uninstalledText(installed), text);
    }),
    { seed: 1, numRuns: 400 },
  );
});

Deno.test("removal keeps the user's lines apart", () => {
  const bash = shellNamed("bash");
  for (const first of ["a=1", "a=1\n"]) {
    assert.equal(uninstalledText(fileOf(bash, `${installedText(fileOf(bash, first))}b=2\n`)), "a=1\nb=2\n");
  }
});

const OLD = "# shellfirm hook for elvish\nfn old {\n}";
const elvish = {
  ...shellNamed("elvish"),
  oldHook: { lines: 3, sha256: createHash("sha256").update(OLD).digest("hex") },
};

Deno.test("a hook that 0.3.10 copied in is replaced where it stands, or removed", () => {
  for (const newline of ["\n", "\r\n"]) {
    const file = fileOf(elvish, `a\n\n# Added by shellfirm init\n${OLD}\nb\n`.replaceAll("\n", newline));
    assert.equal(hookState(file), "outdated");
    assert.match(installedText(file), /^a\r?\n\r?\n# Added by shellfirm init\r?\neval .* init elvish.*\r?\nb\r?\n$/);
    assert.equal(uninstalledText(file), `a${newline}b${newline}`);
  }
});

Deno.test("an older hook that differs is named by its line and left alone", () => {
  const file = fileOf(elvish, `a\n\n# Added by shellfirm init\n${OLD.replace("old", "edited")}\n`);
  assert.throws(() => installedText(file), /rc:3: this older hook/);
  assert.throws(() => uninstalledText(file), /rc:3: this older hook/);
});

Deno.test("the Nushell hook of another version is out of date, and is replaced", () => {
  const nushell = shellNamed("nu");
  const current = installedText(fileOf(nushell, "a\n"));
  const stale = fileOf(nushell, current.replace("_shellfirm_allows", "_shellfirm_earlier"));
  assert.equal(hookState(stale), "outdated");
  assert.equal(installedText(stale), current);
});
