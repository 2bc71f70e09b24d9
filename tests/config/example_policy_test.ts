import assert from "node:assert/strict";
import { inProject } from "../../scripts/lib/project.ts";
import { shellfirm } from "../support/product.ts";
import { World } from "../support/world.ts";

const POLICY = Deno.readTextFileSync(inProject("docs/examples/blender-team.yaml"));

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
  ["PowerShell", '& "C:\\Program Files\\Blender 5.2\\blender.exe" --background scene.blend', "blender_without_lock"],
  ["Bash", "cat .env.local", "secret_files"],
  ["Read", "C:\\work\\project\\api.txt", "secret_files"],
];

Deno.test("the example policy gives an agent the right answers", async () => {
  const script = '#!/bin/sh\ntouch locks/$$.lock\nblender -b "$@"\nrm -f locks/$$.lock\n';
  using world = new World().write({ ".shellfirm.yaml": POLICY, "run_blender.sh": script });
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
  assert.deepEqual([code, stdout], [0, "18 examples of 5 checks: 0 failures\n"]);
});
