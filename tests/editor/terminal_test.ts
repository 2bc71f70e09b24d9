import assert from "node:assert/strict";
import { quote } from "shell-quote";
import { RUNTIMES, shellfirm, testNeeding } from "../support/product.ts";
import { Terminal, TMUX } from "../support/terminal.ts";
import { World } from "../support/world.ts";
import { CHECKS, SETTINGS } from "./support.ts";

const COMMENTED = `# Mine
future_key: 1
challenge: Math # for now

disabled_groups: [
    heroku,
    vercel,
]
context:
    production_env_vars:
        # Set by the deploy script
        STAGE: live
ignores_patterns_ids: # agreed with the team
    - git:force_checkout # too noisy
`;

/** No shell reads what is typed here. The script reports the exit code, and whether the modes are as before. */
function start(world, { runtime = "binary", env = {}, columns = 80, rows = 24 } = {}) {
  const script = `echo earlier output; modes=$(stty -g)
    sh -c 'echo $$ >"$HOME/pid"; exec "$@"' sh ${quote([...RUNTIMES[runtime], "config"])}; code=$?
    [ "$modes" = "$(stty -g)" ] && state=restored || state=changed
    echo "exit $code, $state"; exec sleep 600`;
  return new Terminal(world, ["sh", "-c", script], { columns, rows, env: { DENO_DIR: `${world.root}/deno`, ...env } });
}

async function open(world, options) {
  const terminal = start(world, options);
  await terminal.waitFor("[General]");
  return terminal;
}

function facts(terminal, format) {
  return terminal.tmux("display", "-p", format).trim();
}

async function assertRestored(terminal, code) {
  const text = await terminal.waitFor(/exit \d+, \w+/);
  assert.match(text, new RegExp(`^earlier output\\n[^[]*exit ${code}, restored$`));
  assert.equal(facts(terminal, "#{alternate_on} #{cursor_flag} #{wrap_flag}"), "0 1 1");
  return text;
}

function terminalTest(name, test) {
  testNeeding({ tmux: TMUX }, name, test);
}

for (const runtime of Object.keys(RUNTIMES)) {
  terminalTest(`the editor saves only what changed, and the guard obeys it (${runtime})`, async () => {
    using world = new World().write({ [SETTINGS]: COMMENTED });
    using terminal = await open(world, { runtime });
    terminal.type(" 4/variable\r+TIER=prod\r5/git:reset\ri7+acme:wobble\tShakes a tenant.\tacmectl wobble\t");
    terminal.paste("touch ran; acmectl wobble");
    await terminal.waitFor("This check matches");
    terminal.type("\rqy");
    terminal.tmux("resize-window", "-x", "60", "-y", "16");
    await terminal.waitFor((text) => /^─{60}$/m.test(text) && text.includes("> acme:wobble"));
    terminal.tmux("resize-window", "-x", "80", "-y", "24");
    terminal.type("q");
    await terminal.waitFor("Save your changes before quitting?");
    assert.equal(world.read(SETTINGS), COMMENTED);
    terminal.type("y");
    await assertRestored(terminal, 0);

    const expected = COMMENTED.replace("Math", "Yes").replace("live\n", "live\n        TIER: prod\n");
    assert.equal(world.read(SETTINGS), `${expected}    - git:reset\n`);
    assert.equal(world.exists("ran"), false);
    const check = async (line) => (await shellfirm(world, ["check", "--exit-code", "-c", line])).code;
    assert.deepEqual([await check("acmectl wobble"), await check("git reset --hard")], [10, 0]);
  });

  terminalTest(`a signal restores the terminal and writes nothing (${runtime})`, async () => {
    using world = new World();
    using terminal = await open(world, { runtime });
    terminal.type(" ");
    await terminal.waitFor("* unsaved");
    world.signal("~/pid", "SIGTERM");
    assert.match(await assertRestored(terminal, 1), /the unsaved changes were not written/);
    assert.equal(world.exists(SETTINGS), false);
  });
}

terminalTest("a file that changed meanwhile is not overwritten, nor is any other written", async () => {
  using world = new World().write({ [SETTINGS]: "challenge: Math\n" });
  using terminal = await open(world);
  world.write({ [CHECKS]: "# Made elsewhere\n" });
  terminal.type(" 7+acme:a\tA.\ta\rqyqy");
  await terminal.waitFor("acme.yaml has changed since it was read");
  assert.deepEqual([world.read(SETTINGS), world.read(CHECKS)], ["challenge: Math\n", "# Made elsewhere\n"]);
  terminal.type("ry1 s");
  await terminal.waitFor("Saved ~/.config/shellfirm/settings.yaml");
  assert.equal(world.read(SETTINGS), "challenge: Yes\n");
  world.write({ [SETTINGS]: "challenge: [\n" });
  terminal.type(" s");
  await terminal.waitFor("settings.yaml has changed since it was read");
  terminal.type("\x03n");
  await assertRestored(terminal, 0);
  assert.equal(world.read(SETTINGS), "challenge: [\n");
});

terminalTest("at 60x16 in ASCII the list scrolls, and pasted text is no command", async () => {
  using world = new World();
  using terminal = await open(world, { columns: 60, rows: 16, env: { LC_ALL: "C", NO_COLOR: "1" } });
  terminal.paste(" sq");
  terminal.press("Tab", "End");
  assert.doesNotMatch(await terminal.waitFor(/\[Groups\][^]*\^ more[^]*\n> \w+ +on[^]*\? help/), /[^ -~\n]|unsaved/);
  assert.ok(terminal.tmux("capture-pane", "-p", "-e").includes("\x1b[7m[Groups]"));
  terminal.type("?");
  await terminal.waitFor("Next or previous tab");
  terminal.press("Escape");
  await terminal.waitFor("? help");
  terminal.type("q");
  await assertRestored(terminal, 0);
  assert.equal(world.exists(SETTINGS), false);
});

terminalTest("the terminal's own cursor stands at the insertion point", async () => {
  using world = new World();
  using terminal = await open(world);
  const cursorAt = (place) =>
    terminal.waitFor(() => facts(terminal, "#{cursor_flag} #{cursor_x},#{cursor_y}") === place);
  await cursorAt("0 0,4");
  terminal.type("/a데이터");
  await terminal.waitFor("Search: a데이터");
  await cursorAt(`1 ${"Search: a".length + 6},3`);
  terminal.press("Left");
  await cursorAt(`1 ${"Search: a".length + 4},3`);
  assert.match(terminal.text(), /Search: a데이터/);
});

terminalTest("a file that cannot be written is reported, and the changes are kept for another try", async () => {
  using world = new World();
  using terminal = await open(world);
  world.write({ "~/.config": "A file, where the folder should be.\n" });
  terminal.type(" qy");
  await terminal.waitFor(/\* unsaved[^]*\n! /);
  Deno.removeSync(world.path("~/.config"));
  terminal.type("qy");
  await assertRestored(terminal, 0);
  assert.equal(world.read(SETTINGS), "challenge: Yes\n");
});

terminalTest("a dumb terminal is pointed to the subcommands", async () => {
  using world = new World();
  using terminal = start(world, { env: { TERM: "dumb" } });
  assert.match(await assertRestored(terminal, 78), /TERM=dumb; use 'shellfirm config show'/);
});

Deno.test("without a terminal, bare config points to the subcommands", async () => {
  using world = new World();
  const { code, stdout, stderr } = await shellfirm(world, ["config"], { env: { TERM: "xterm" } });
  assert.deepEqual([code, stdout], [78, ""]);
  assert.match(stderr, /needs a terminal; use 'shellfirm config show'/);
});
