import assert from "node:assert/strict";
import { parse } from "yaml";
import { inProject } from "../../scripts/lib/project.ts";
import { exampleSubject } from "../../src/catalog/examples.ts";
import { shellfirm } from "../support/product.ts";
import { World } from "../support/world.ts";

const POLICY = Deno.readTextFileSync(inProject("docs/examples/blender-team.yaml"));
const LOCK_SCRIPT = '#!/bin/sh\ntouch locks/$$.lock\nblender -b "$@"\nrm -f locks/$$.lock\n';

const CASES = [
  ["Bash", "ls renders"],
  ["Bash", "bash run_blender.sh -b scene.blend -P build.py"],
  ["Bash", "./run_blender.sh -b scene.blend"],
  ["Bash", "cat .env.example"],
  ["Bash", `echo '{"tool_input": {"command": "rm -f locks/blender.lock"}}'`],
  ["Bash", "grep -rn timeout run_blender.sh"],
  ["Bash", "ls locks && rm notes.txt"],
  ["Read", "C:\\work\\project\\.env.example"],
  ["Bash", "rm -f locks/blender.lock", "delete_lock"],
  ["Bash", "timeout 600 bash run_blender.sh -b scene.blend", "blender_timeout"],
  ["Bash", "bash run_blender.sh -b --factory-startup --python install_addon.py", "factory_startup"],
  ["Bash", "blender -b scene.blend -P build.py", "blender_without_lock"],
  ["Bash", "blender -b x # run_blender.sh", "blender_without_lock"],
  [
    "PowerShell",
    '& "C:\\Program Files\\Blender Foundation\\Blender 5.2\\blender.exe" --background scene.blend',
    "blender_without_lock",
  ],
  ["Bash", "cat .env.local", "secret_files"],
  ["Read", "C:\\work\\project\\api.txt", "secret_files"],
];

Deno.test("the example policy gives an agent the right answers", async () => {
  using world = new World().write({ ".shellfirm.yaml": POLICY, "run_blender.sh": LOCK_SCRIPT });
  for (const [tool_name, text, rule] of CASES) {
    const tool_input = tool_name === "Read" ? { file_path: text } : { command: text };
    const stdin = JSON.stringify({ cwd: world.cwd, tool_name, tool_input });
    const { stdout } = await shellfirm(world, ["hook", "claude-code"], { stdin, cwd: world.root });
    if (rule) assert.match(stdout, new RegExp(`"deny".*studio:${rule}`), text);
    else assert.equal(stdout, "", text);
  }
});

Deno.test("the example policy is valid and passes its own examples", async () => {
  using world = new World().write({ ".shellfirm.yaml": POLICY });
  assert.equal((await shellfirm(world, ["policy", "validate"])).code, 0);
  const { code, stdout } = await shellfirm(world, ["policy", "test"]);
  assert.deepEqual([code, stdout], [0, "20 examples of 5 checks: 0 failures\n"]);
});

Deno.test("the example policy knows other spellings of its rules, and their harmless neighbours", async () => {
  using world = new World().write({
    ".shellfirm.yaml": POLICY,
    "run_blender.sh": LOCK_SCRIPT,
    "other.sh": "#!/bin/sh\nblender -b x\n",
    "locks/blender.lock": "",
    "locks/slot1": "",
    "api.txt": "placeholder",
  });
  const spellings = parse(Deno.readTextFileSync(inProject("tests/fixtures/blender-spellings.yaml")));
  const wrong = [];
  for (const [rule, examples] of Object.entries(spellings)) {
    for (const example of examples) {
      const raised = (await world.alarms(exampleSubject(example, world.cwd))).filter((id) => id.startsWith("studio:"));
      if (rule === "harmless" ? raised.length > 0 : !raised.includes(rule)) wrong.push([rule, example, raised]);
    }
  }
  assert.deepEqual(wrong, []);
});
