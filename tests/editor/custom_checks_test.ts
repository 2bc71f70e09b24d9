import assert from "node:assert/strict";
import { customChecks } from "../../src/terminal/editor/draft.ts";
import { isUnsaved } from "../../src/terminal/editor/state.ts";
import { saveDraft } from "../../src/terminal/editor/storage.ts";
import { World } from "../support/world.ts";
import { ACME, CHECKS, Driver, SETTINGS } from "./support.ts";

function addCheck(editor, id) {
  return editor.press("7", "+", ...id, "Tab", ..."Erases.", "Tab", ..."erase-all", "Enter", "End", "Enter");
}

function ids(editor) {
  return customChecks(editor.state.draft).map(({ id }) => id);
}

Deno.test("the trial follows a check as it is typed", async () => {
  using world = new World();
  const editor = (await Driver.open(world)).press("7", "t").type("sudo acmectl wobble --plan").press("Enter");
  assert.match(await editor.trial(), /^No check matches/);
  editor.press("+", "Esc").goTo("Pattern").press("Enter", ..."^acmectl (wobble");
  assert.match(await editor.trial(), /invalid regular expression/);
  assert.match(await editor.press(")").trial(), /^This check matches\.\nShell: challenge .* Agents: ask you/);
  editor.press("Enter", "+").goTo("NotContains").press("Enter", ..."--plan");
  assert.match(await editor.trial(), /^This check does not match/);
  editor.press("Enter", "d").fill("Pattern", "").fill("Conditions", "program: acmectl, any_flag: --plan");
  assert.match(await editor.goTo("Severity").press(" ").trial(), /^This check matches\.\n.*Agents: denied/);
});

Deno.test("an unfinished check is not kept, and leaving the form asks", async () => {
  using world = new World();
  const editor = (await Driver.open(world)).press("7", "+").type("git:reset").press("Enter");
  assert.match(editor.screen(), /Another check has the id git:reset/);
  assert.match(editor.type("a:b").press("Enter", "s").screen(), /Give the check a pattern/);
  assert.match(editor.fill("Conditions", "progam: x").screen(), /unknown key 'progam' \(did you mean program/);
  assert.match(editor.press("Esc").fill("Pattern", "x").press("s").screen(), /Give the check a description/);
  assert.match(editor.press("q").screen(), /Keep your changes to this check\?/);
  assert.deepEqual([ids(editor.press("n")), editor.state.requests], [[], []]);
});

Deno.test("editing a check changes its own line and no other, however the file is saved", async () => {
  for (const saved of [(text) => text, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
    using world = new World().write({ [CHECKS]: saved(ACME) });
    const editor = (await Driver.open(world)).press("7").find("acme:drop").press("Enter");
    editor.fill("Description", "Drops: all # of it").press("Esc", "y");
    assert.equal(editor.checkFile(), saved(ACME.replace("Drops a table.", '"Drops: all # of it"')));
    editor.press("u").find("acme:purge").press("Enter").fill("Pattern", "purge ").press("s");
    assert.equal(editor.checkFile(), saved(ACME.replace("'acmectl\\s+purge'", '"purge "')));
  }
});

Deno.test("checks are added to and deleted from every form of file, and its heading stays", async () => {
  const one = "{ id: acme:one, test: one, description: One. }";
  const files = [
    "",
    "[]",
    `- ${one}`,
    `[${one}]`,
    `-\n- ${one}`,
    "id: acme:one\ntest: one\ndescription: One.",
    "checks:",
    `version: 1\nchecks:\n- ${one}`,
    `checks: ${one}`,
  ];
  for (const file of files) {
    using world = new World().write({ [CHECKS]: `# Heading\n${file}\n` });
    const editor = await Driver.open(world);
    const before = ids(editor);
    assert.deepEqual(ids(addCheck(editor, "acme:new")), [...before, "acme:new"], file);
    for (const id of ids(editor)) editor.find(id).press("d");
    assert.deepEqual(ids(editor), [], file);
    assert.deepEqual(ids(addCheck(editor, "acme:last")), ["acme:last"], file);
    assert.match(editor.checkFile(), /^# Heading\n/, file);
  }
});

Deno.test("a new check is indented as its file is", async () => {
  const text = "checks: # ours\n# First\n- id: acme:one\n  test: one\n  description: One.\n";
  using world = new World().write({ [CHECKS]: text });
  const added = "- id: acme:new\n  test: erase-all\n  description: Erases.\n  severity: Medium\n";
  assert.equal(addCheck(await Driver.open(world), "acme:new").checkFile(), text + added);
});

Deno.test("a new group gets a file inside the folder, which is not made for nothing", async () => {
  using world = new World();
  const editor = addCheck(await Driver.open(world), "../up:x");
  assert.deepEqual(Object.keys(editor.state.draft.checkFiles), [world.path("~/.config/shellfirm/checks/_up.yaml")]);
  assert.equal(isUnsaved(editor.press("d").state), false);
});

Deno.test("settings follow a renamed check and go with a deleted one", async () => {
  const settings = "deny_patterns_ids: [acme:purge]\ncheck_escalation: { acme:purge: Yes }\n";
  using world = new World().write({ [CHECKS]: ACME, [SETTINGS]: settings });
  const editor = (await Driver.open(world)).press("7", "Down", "Enter").fill("Id", "acme:erase").press("Esc", "y");
  const named = () => [editor.settings.deny_patterns_ids, editor.settings.check_escalation];
  assert.deepEqual(named(), [["acme:erase"], { "acme:erase": "Yes" }]);
  editor.press("d");
  assert.deepEqual(named(), [[], {}]);
});

Deno.test("an invalid file, and checks that share an anchor, are left alone", async () => {
  const cases = [
    [`${ACME}- { id: acme:bad, test: "(", description: Bad. }\n`, /acme\.yaml:14: invalid regular expression/],
    [`${ACME}---\n- { id: acme:c, test: c, description: C. }\n`, /several YAML documents/],
    ["- &base { id: acme:a, test: a, description: A. }\n- { <<: *base, id: acme:b }\n", /shares YAML anchors/],
  ];
  for (const [text, refusal] of cases) {
    using world = new World().write({ [CHECKS]: text });
    const editor = (await Driver.open(world)).press("7", "Down", "d");
    assert.match(editor.screen(), refusal);
    if (editor.press("Enter").state.form) editor.fill("Pattern", "other").press("s");
    assert.match(editor.screen(), refusal);
    assert.equal(editor.checkFile(), text);
  }
});

Deno.test("the checks of a file in another encoding are listed, but not edited", async () => {
  using world = new World().write({ [CHECKS]: "" });
  Deno.writeFileSync(world.path(CHECKS), Uint8Array.from(`# Caf\xe9\n${ACME}`, (letter) => letter.charCodeAt(0)));
  const editor = (await Driver.open(world)).press("7", "Down", "d");
  assert.match(editor.screen(), /acme\.yaml: is not UTF-8/);
  assert.deepEqual(ids(editor), ["acme:purge", "acme:drop"]);
});

Deno.test("a check whose file is saved already can still be undone", async () => {
  using world = new World();
  const { state } = addCheck(await Driver.open(world), "acme:new");
  saveDraft(state.workspace, state.draft);
  assert.deepEqual(await world.alarms("erase-all"), ["acme:new"]);
  new Driver(world, state).press("u");
  saveDraft(state.workspace, state.draft);
  assert.deepEqual(await world.alarms("erase-all"), []);
});
