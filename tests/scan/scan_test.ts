import assert from "node:assert/strict";
import { shellfirm, testOnBothRuntimes } from "../support/product.ts";
import { World } from "../support/world.ts";

const SCRIPT = `#!/bin/bash
touch canary
git push --force https://dev:hunter2secret@example.com/app.git
git reset --hard # shellfirm: ignore git:reset
# shellfirm: ignore git:stash_clear
git stash clear; git stash drop
undo() {
  git reset --hard
}
cat <<'END'
git clean -fd
END
`;

const located = ({ findings }) => findings.map(({ file, line, id }) => `${file}:${line} ${id}`);

testOnBothRuntimes("scan names file and line, honours waivers, redacts and runs nothing", async (runtime) => {
  using world = new World().write({ "ops/deploy": SCRIPT, "ops/notes.txt": "git reset --hard\n" });
  const { code, stdout } = await shellfirm(world, ["scan", "ops", "--format", "json"], { runtime });
  assert.equal(code, 10);
  assert.deepEqual(located(JSON.parse(stdout)), [
    "ops/deploy:3 git:force_push",
    "ops/deploy:6 git:stash_drop",
    "ops/deploy:8 git:reset",
  ]);
  assert.doesNotMatch(stdout, /hunter2secret/);
  assert.ok(!world.exists("canary") && !world.exists("ops/canary"));
});

Deno.test("a script saved with a byte-order mark and CRLF gives the same findings", async () => {
  using world = new World().write({ "a/x.sh": SCRIPT, "b/x.sh": `\ufeff${SCRIPT.replaceAll("\n", "\r\n")}` });
  const [clean, saved] = await Promise.all(
    ["a", "b"].map((cwd) => shellfirm(world, ["scan", "."], { cwd: world.path(cwd) })),
  );
  assert.match(clean.stdout, /^x\.sh:3: HIGH git:force_push: /);
  assert.equal(saved.stdout, clean.stdout);
});

Deno.test("a function that only a trap or a comment names is read, and a waiver may end a continued line", async () => {
  using world = new World().write({
    "a.sh": [
      "trap undo EXIT",
      "undo() { git reset --hard; }",
      "# forget empties the stash",
      "forget() { git stash clear; }",
      'tidy() { rm -rf "$1"; }',
      "if true; then tidy build; fi",
      "git push \\",
      "  --force # shellfirm: ignore git:force_push",
      'git branch -D "$(cat name)"',
      "exit 0",
    ].join("\n"),
    "b.ps1": "\nfunction Undo { git reset --hard }\n",
    "c.nu": "ls\ngit reset --hard\n",
  });
  const report = JSON.parse((await shellfirm(world, ["scan", ".", "--format", "json"])).stdout);
  assert.deepEqual(located(report), [
    "a.sh:2 git:reset",
    "a.sh:4 git:stash_clear",
    "a.sh:9 git:force_delete_branch",
    "b.ps1:2 git:reset",
    "c.nu:2 git:reset",
  ]);
  assert.equal(report.findings[2].command, 'git branch -D "$(cat name)"');
});

Deno.test("the threshold decides the exit code, and a file that cannot be read fails", async () => {
  using world = new World().write({ "a.sh": "git stash drop\n", "b.sh": "git stash pop\n" });
  const codeOf = async (...args) => (await shellfirm(world, ["scan", ...args])).code;
  assert.equal(await codeOf("a.sh"), 0);
  assert.equal(await codeOf("a.sh", "--fail-on", "medium"), 10);
  assert.equal(await codeOf("b.sh", "--fail-on", "low"), 10);
  assert.equal(await codeOf(), 2);
  const missing = await shellfirm(world, ["scan", "missing.sh"]);
  assert.deepEqual([missing.code, missing.stderr], [1, "shellfirm: cannot scan missing.sh: there is no such file\n"]);
});

Deno.test("SARIF has a rule and a location for each result", async () => {
  using world = new World().write({ "my tools/a.sh": "\ngit reset --hard\n" });
  const { version, runs: [run] } = JSON.parse((await shellfirm(world, ["scan", ".", "--format=sarif"])).stdout);
  assert.equal(version, "2.1.0");
  assert.deepEqual(run.tool.driver.rules.map(({ id }) => id), ["git:reset"]);
  assert.equal(run.results[0].level, "error");
  assert.deepEqual(run.results[0].locations[0].physicalLocation, {
    artifactLocation: { uri: "my%20tools/a.sh" },
    region: { startLine: 2 },
  });
});

testOnBothRuntimes("the histories of bash, zsh and fish are counted by check", async (runtime) => {
  using world = new World().write({
    "~/.bash_history": "#1700000000\nls\n#1700000001\ngit reset --hard\n#1700000002\necho 'a\ngit clean -fd'\n",
    "~/.zsh_history": ": 1700000000:0;git reset --hard\n: 1700000001:0;true\\\nTOKEN=hunter2secret git push -f\n",
    "~/.local/share/fish/fish_history": "- cmd: true; and git reset --hard\n  when: 1\n- cmd: ls\n  when: 2\n",
  });
  const { stdout } = await shellfirm(world, ["scan", "--history", "--format", "json"], { runtime });
  const { commands, interrupted, checks } = JSON.parse(stdout);
  assert.deepEqual([commands, interrupted], [7, 4]);
  assert.deepEqual(checks.map(({ id, count }) => [id, count]), [["git:reset", 3], ["git:force_push", 1]]);
  assert.doesNotMatch(stdout, /hunter2secret/);
  assert.match((await shellfirm(world, ["scan", "--history"])).stdout, /interrupted 4 of them \(57\.1%\)/);
});
