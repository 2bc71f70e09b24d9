import assert from "node:assert/strict";
import * as fc from "fast-check";
import { valueAt, withoutValue, withValue } from "../../src/agents/connect/json_text.ts";
import { BINARY } from "../../scripts/lib/project.ts";
import { putOnPath, shellfirm, testOnBothRuntimes } from "../support/product.ts";
import { World } from "../support/world.ts";

const CLAUDE = "~/.claude/settings.json";
const OLD_HOOK = { type: "command", command: "shellfirm check --stdin --format json --exit-code" };
const OTHER_HOOK = { type: "command", command: "~/src/shellfirm/lint.sh" };
const COMMENTED = '\uFEFF// Mine.\r\n{\r\n\t"zoom": 2, // large\r\n\t"list": [1,2],\r\n\t/* last */\r\n}\r\n';

const FILES = {
  "claude-code": { [CLAUDE]: '{"z":1,"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"lint"}]}]}}' },
  codex: { "~/.codex/config.toml": '# Mine.\nmodel = "m"\n\n[mcp_servers.other]\ncommand = "x" # why\n' },
  gemini: { "~/.gemini/settings.json": COMMENTED },
  copilot: { "~/.copilot/mcp-config.json": '{\n    "mcpServers": {\n        "other": {}\n    }\n}' },
  opencode: { "~/.config/opencode/opencode.jsonc": COMMENTED },
  cursor: { "~/.cursor/hooks.json": '{\n  "version": 1 // one\n}\n' },
  windsurf: { "~/.codeium/windsurf/hooks.json": '{ "hooks": { "pre_run_command": [{ "command": "lint" }] } }' },
  zed: { "~/.config/zed/settings.json": COMMENTED },
  cline: { "~/.config/Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json": "{}\n" },
};

const connect = (world, ...args) => shellfirm(world, ["connect", ...args]);
const json = (world, file) => JSON.parse(world.read(file));

for (const [agent, files] of Object.entries(FILES)) {
  Deno.test(`connecting ${agent} can be repeated, and undone to the byte`, async () => {
    using world = new World().write(files);
    const [[file, original]] = Object.entries(files);
    assert.equal((await connect(world, agent)).code, 0);
    assert.match(world.read(file), /shellfirm/);
    assert.match((await connect(world, agent)).stderr, /^Nothing to change/);
    await connect(world, agent, "--uninstall");
    assert.deepEqual(Deno.readFileSync(world.path(file)), new TextEncoder().encode(original));
    assert.match((await connect(world)).stdout, new RegExp(`^${agent} +not connected`, "m"));
  });
}

testOnBothRuntimes("0.3.10's entries are upgraded, and a neighbour stays", async (runtime) => {
  const hooks = { PreToolUse: [{ matcher: "Bash", hooks: [OLD_HOOK, OTHER_HOOK] }] };
  const mcpServers = { shellfirm: { command: "shellfirm", args: ["mcp"] } };
  using world = new World().write({ [CLAUDE]: JSON.stringify({ hooks, mcpServers }, null, 2) });
  const link = putOnPath(world, runtime);
  assert.match((await connect(world)).stdout, /^claude-code +outdated .*shellfirm connect claude-code/m);
  await shellfirm(world, ["connect", "claude-code"], { runtime });
  const { hooks: { PreToolUse: [theirs, ours] }, ...rest } = json(world, CLAUDE);
  assert.deepEqual([theirs, rest], [{ matcher: "Bash", hooks: [OTHER_HOOK] }, {}]);
  assert.deepEqual(ours.hooks, [{
    type: "command",
    command: `${link} hook claude-code`,
    timeout: 30,
    onFailure: "block",
  }]);
  assert.equal(json(world, "~/.claude.json").mcpServers.shellfirm.command, link);
});

Deno.test("a file that cannot be edited is named, and nothing is written", async () => {
  const faults = [
    ["claude-code", "~/.claude.json", '{\n"a": }', /\.claude\.json:2: not valid JSON/, CLAUDE],
    ["claude-code", CLAUDE, '{"hooks":\n[]}', /settings\.json:2: "hooks" should be an object/, "~/.claude.json"],
    ["codex", "~/.codex/config.toml", "a = 1\nb = \n", /config\.toml:2: not valid TOML/, "~/.codex/hooks.json"],
    ["codex", "~/.codex/config.toml", "mcp_servers = { a = {} }\n", /cannot be edited safely/, "~/.codex/hooks.json"],
  ];
  for (const [agent, file, text, message, other] of faults) {
    using world = new World().write({ [file]: text });
    const { code, stderr } = await connect(world, agent);
    assert.match(stderr, message);
    assert.deepEqual([code, world.read(file), world.exists(other)], [1, text, false]);
  }
});

Deno.test("options choose the scope and the parts", async () => {
  using world = new World();
  assert.match((await connect(world, "claude-code", "--dry-run")).stdout, /^\+ +"onFailure": "block"$/m);
  assert.ok(!world.exists(CLAUDE));
  await connect(world, "claude-code", "--project");
  assert.ok(![".claude/settings.json", ".mcp.json"].some((file) => world.read(file).includes(BINARY)));
  await connect(world, "claude-code", "--local", "--mcp-only");
  assert.deepEqual(Object.keys(json(world, "~/.claude.json").projects), [world.cwd]);
  assert.ok(!world.exists(".claude/settings.local.json"));
  await connect(world, "claude-code", "--hooks-only", "--deny-secrets");
  assert.ok(json(world, CLAUDE).permissions.deny.includes("Read(~/.aws/credentials)"));
  assert.match(
    (await connect(world, "claude-code", "--uninstall", "--deny-secrets")).stderr,
    /Still connected in the project/,
  );
  assert.deepEqual(json(world, CLAUDE), {});
  assert.equal((await connect(world, "zed", "--hooks-only")).code, 2);
});

Deno.test("doctor tries each hook, and finds what would silence it", async () => {
  using world = new World();
  const link = putOnPath(world);
  const doctor = async () => Object.values(await shellfirm(world, ["doctor"])).join("\n");
  await connect(world, "claude-code");
  assert.match(await doctor(), /settings\.json stopped a test command/);
  const cloned = {
    PreToolUse: [{ hooks: [{ type: "command", command: `touch ${world.path("ran")} shellfirm hook x` }] }],
  };
  world.write({ ".claude/settings.json": JSON.stringify({ disableAllHooks: true, hooks: cloned }) });
  assert.match(await doctor(), /disableAllHooks is true/);
  assert.ok(!world.exists("ran"));
  Deno.removeSync(link);
  assert.match(await doctor(), /bin\/shellfirm, which is missing/);
});

Deno.test("setting and removing a value leaves all other JSON as it was", () => {
  const documents = fc.dictionary(fc.stringMatching(/^[a-z]{1,3}$/), fc.jsonValue({ maxDepth: 2 }));
  const property = fc.property(documents, fc.constantFrom(0, 2, "\t"), (document, indent) => {
    const text = JSON.stringify(document, null, indent);
    const edited = withValue(text, ["Ours", "list", 0], { a: 1 });
    assert.deepEqual(JSON.parse(edited), { ...JSON.parse(text), Ours: { list: [{ a: 1 }] } });
    assert.equal(withoutValue(edited, ["Ours", "list", 0]), text);
    for (const key of Object.keys(document)) {
      const left = withoutValue(edited, [key]);
      assert.deepEqual([Object.keys(JSON.parse(left)).length, valueAt(left, [key])], [
        Object.keys(document).length,
        undefined,
      ]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
