import assert from "node:assert/strict";
import { dirname } from "pathe";
import { SHELLS } from "../../src/install/shells.ts";
import { findTool, putOnPath, RUNTIMES, shellfirm, testNeeding } from "../support/product.ts";
import { World } from "../support/world.ts";

const script = findTool("script");
const PROBE_TRACES = (world) => new Deno.Command("grep", { args: ["-rl", "doctor-probe", world.home] }).outputSync();

for (const { name, program } of SHELLS.filter(({ name }) => name !== "oils")) {
  const path = findTool(program);
  testNeeding(
    { script, [program]: path },
    `doctor proves the hook that init gave ${name}, and leaves no trace`,
    async () => {
      using world = new World().write({ "~/.config/shellfirm/settings.yaml": "min_severity: Critical\n" });
      Object.assign(world.env, {
        PATH: `${dirname(path)}:${world.env.PATH}`,
        XDG_RUNTIME_DIR: world.root,
        POWERSHELL_TELEMETRY_OPTOUT: "1",
        POWERSHELL_UPDATECHECK: "Off",
      });
      // Otherwise fish starts a job that reads every manual page, and that outlives the test.
      world.write({ "~/.local/share/fish/generated_completions/x": "", "~/.cache/fish/generated_completions/x": "" });
      putOnPath(world);
      await shellfirm(world, ["init", name, "--yes"]);
      const { code, stdout } = await shellfirm(world, ["doctor"]);
      assert(stdout.includes(`${name}: a new shell stopped the test line`), stdout);
      assert.equal(code, 0, stdout);
      assert.equal(new TextDecoder().decode(PROBE_TRACES(world).stdout), "");
    },
  );
}

for (const runtime of Object.keys(RUNTIMES)) {
  testNeeding({ script }, `doctor finds a hook that the rc file never reaches (${runtime})`, async () => {
    using world = new World().write({ "~/.bashrc": "return\n" });
    putOnPath(world, runtime);
    await shellfirm(world, ["init", "bash", "--yes"], { runtime });
    const { code, stdout } = await shellfirm(world, ["doctor"], { runtime });
    assert.match(stdout, /problem +bash: a new shell ran the test line unchecked\n +Fix: move the hook/);
    assert.equal(code, 1);
  });
}

testNeeding({ script }, "doctor repeats a shell's complaint, and notices one that exits", async () => {
  const hook = 'eval "$(shellfirm init bash)"\n';
  using world = new World().write({ "~/.bashrc": `PATH=/usr/bin:/bin\n${hook}` });
  putOnPath(world);
  assert.match((await shellfirm(world, ["doctor"])).stdout, /unchecked; it said: .*shellfirm: command not found/);
  world.write({ "~/.bashrc": `exit\n${hook}` });
  assert.match((await shellfirm(world, ["doctor"])).stdout, /bash: a new shell exited/);
});

Deno.test("status and doctor name every step that an upgrade still needs", async () => {
  using world = new World().write({
    "~/.shellfirm-plugin.sh": "",
    "~/.zshrc": "plugins=(git shellfirm)\n",
    "~/.xonshrc": "# Added by shellfirm init\n# shellfirm hook for xonsh\npass\n",
    "~/.config/shellfirm/settings.yaml": "enabled_groups: [git, fs]\nchallenge: Sums\n",
    ".shellfirm.yaml": "version: 1\ndeny: [git:reset]\n",
  });
  const [status, doctor] = await Promise.all(
    ["status", "doctor"].map((name) => shellfirm(world, [name], { env: { LC_ALL: "C" } })),
  );
  for (const { stdout } of [status, doctor]) {
    const steps = [
      "shellfirm init xonsh",
      "--enable exfil",
      "delete ~/.shellfirm-plugin.sh",
      "out of ~/.zshrc",
      "settings.yaml:2",
    ];
    for (const step of steps) assert(stdout.includes(step), `${step}\n${stdout}`);
    assert.match(stdout, /^[ -~\n]+$/);
  }
  assert.match(status.stdout, /~\/project\/.shellfirm.yaml +1 required check, 1 denied/);
  assert.match(status.stdout, /You are asked at +Medium and above/);
  assert.deepEqual([status.code, doctor.code], [0, 1]);
});

Deno.test("without a home folder, status and doctor say so once", async () => {
  using world = new World();
  delete world.env.HOME;
  for (const name of ["status", "doctor"]) {
    const { code, stderr } = await shellfirm(world, [name]);
    assert.deepEqual([code, stderr], [1, "shellfirm: there is no home folder; set HOME\n"]);
  }
});
