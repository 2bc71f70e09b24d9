import assert from "node:assert/strict";
import { BINARY, inProject, ROOT } from "../../scripts/lib/project.ts";
import { VERSION } from "../../src/generated/version.ts";
import { findTool, testNeeding } from "../support/product.ts";
import { World } from "../support/world.ts";

const ARCHIVE = `shellfirm-${VERSION}-${Deno.build.target}.tar.gz`;
const INSTALL = inProject("scripts/install.sh");

async function run([program, ...args], options = {}) {
  const { code, stdout, stderr } = await new Deno.Command(program, { args, ...options }).output();
  return { code, output: new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr) };
}

async function succeed(command, options = {}) {
  const { code, output } = await run(command, options);
  assert.equal(code, 0, output);
  return output;
}

function inside(world) {
  return { cwd: world.root, clearEnv: true, env: world.env };
}

async function assertChecks(binary, world) {
  const options = { ...inside(world), env: { HOME: world.home, PATH: "/usr/bin:/bin" } };
  assert.match(await succeed([binary, "check", "-c", "git reset --hard"], options), /^git:reset \[HIGH\]/);
}

testNeeding({ npm: findTool("npm"), curl: findTool("curl") }, "a release installs outside the checkout", async (t) => {
  using world = new World();
  const release = `${world.root}/release`;
  const url = "https://example.com/shellfirm/releases/download/v1";
  await succeed([inProject("scripts/task"), "package", "--no-build", "--out", release, "--release-url", url]);
  const [sum] = Deno.readTextFileSync(`${release}/SHA256SUMS`).split(" ");

  await t.step("the archive has the licence and completions, and the formula has its sum", async () => {
    assert.match(
      await succeed(["tar", "-tzf", `${release}/${ARCHIVE}`]),
      /^shellfirm\nLICENSE\n[^]*completions\/_shellfirm/,
    );
    assert.ok(
      Deno.readTextFileSync(`${release}/shellfirm.rb`).includes(`url "${url}/${ARCHIVE}"\n      sha256 "${sum}"`),
    );
  });

  await t.step("from a path, replacing an older binary", async () => {
    world.write({ "~/.local/bin/shellfirm": "old" });
    assert.match(await succeed(["sh", INSTALL, `${release}/${ARCHIVE}`], inside(world)), /is not on PATH/);
    await assertChecks(world.path("~/.local/bin/shellfirm"), world);
    assert.deepEqual([...Deno.readDirSync(world.path("~/.local/bin"))].map(({ name }) => name), ["shellfirm"]);
  });

  await t.step("from a URL", async () => {
    await using server = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      (request) => new Response(Deno.openSync(`${release}${new URL(request.url).pathname}`).readable),
    );
    const prefix = `${world.root}/my prefix`;
    await succeed(
      ["sh", INSTALL, "--prefix", prefix, `http://127.0.0.1:${server.addr.port}/${ARCHIVE}`],
      inside(world),
    );
    await assertChecks(`${prefix}/bin/shellfirm`, world);
  });

  await t.step("not with a wrong checksum", async () => {
    const args = ["--prefix", world.path("refused"), "--sha256", "0".repeat(64), `${release}/${ARCHIVE}`];
    const { code, output } = await run(["sh", INSTALL, ...args], inside(world));
    assert.deepEqual([code, /checksum/.test(output), world.exists("refused")], [1, true, false]);
  });

  await t.step("from the npm tarballs, with no Node process in front", async () => {
    const tarballs = [...Deno.readDirSync(`${release}/npm`)].map(({ name }) => `${release}/npm/${name}`);
    const prefix = `${world.root}/npm`;
    await succeed(
      ["npm", "install", "-g", "--offline", "--ignore-scripts", "--prefix", prefix, ...tarballs],
      inside(world),
    );
    assert.match(Deno.readTextFileSync(`${prefix}/bin/shellfirm`), /^#!\/bin\/sh\n/);
    await assertChecks(`${prefix}/bin/shellfirm`, world);
    const options = { ...inside(world), env: { HOME: world.home, PATH: `${prefix}/bin:/usr/bin:/bin` } };
    await succeed([`${prefix}/bin/shellfirm`, "init", "bash", "--yes"], options);
    assert.match(world.read("~/.bashrc"), /^eval "\$\(shellfirm init bash\)"$/m);
    assert.match(await succeed([`${prefix}/bin/shellfirm`, "doctor"], options), /ok +program: /);
  });
});

Deno.test("a clone builds and installs itself", async () => {
  using world = new World();
  const clone = `${world.root}/clone`;
  await succeed(["git", "-c", "safe.directory=*", "clone", "-q", `file://${ROOT}`, clone]);
  // The toolchain is shared to spare the download.
  Deno.symlinkSync(inProject(".cache"), `${clone}/.cache`);
  await succeed(["sh", `${clone}/scripts/install.sh`, "--prefix", `${world.root}/prefix`], { cwd: world.root });
  await assertChecks(`${world.root}/prefix/bin/shellfirm`, world);
});

const ROOT_TOOLS = { root: Deno.uid() === 0, unshare: findTool("unshare"), chroot: findTool("chroot") };

testNeeding(ROOT_TOOLS, "in a bare root an ordinary user can set up and check", async () => {
  using world = new World();
  const root = `${world.root}/bare`;
  const bash = findTool("bash");
  const libraries = (await succeed(["ldd", BINARY, bash])).match(/\/\S+(?= \(0x)/g);
  for (
    const [from, to] of [...libraries.map((path) => [path, path]), [BINARY, "/bin/shellfirm"], [bash, "/bin/bash"]]
  ) {
    await succeed(["install", "-D", "-m", "755", from, root + to]);
  }
  await succeed(["install", "-d", "-o", "1000", `${root}/home/dev`, `${root}/proc`]);
  const script = "shellfirm init --yes && shellfirm check -c 'git reset --hard'";
  // Every container has /proc, where the runtime finds its own file.
  const container = ["unshare", "--pid", "--fork", `--mount-proc=${root}/proc`, "chroot", "--userspec=1000:1000", root];
  const env = { HOME: "/home/dev", PATH: "/bin:/usr/bin:/usr/sbin" };
  const output = await succeed([...container, "/bin/bash", "-c", script], { clearEnv: true, env });
  assert.match(output, /git:reset \[HIGH\]/);
  assert.match(Deno.readTextFileSync(`${root}/home/dev/.bashrc`), /shellfirm init bash/);
  assert.match(Deno.readTextFileSync(`${root}/home/dev/.config/shellfirm/settings.yaml`), /min_severity: Medium/);
});

const LINTERS = { actionlint: findTool("actionlint"), shellcheck: findTool("shellcheck") };

testNeeding(LINTERS, "the workflows and shell scripts pass their linters", async () => {
  const workflows = ["ci.yml", "release.yml"].map((name) => inProject(".github/workflows", name));
  assert.equal(await succeed([LINTERS.actionlint, "-shellcheck", LINTERS.shellcheck, ...workflows]), "");
  const scripts = [".ci/run", "scripts/task", "scripts/install.sh", "scripts/lib/release/npm_launcher.sh"];
  assert.equal(await succeed([LINTERS.shellcheck, ...scripts], { cwd: ROOT }), "");
});
