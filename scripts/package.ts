// Makes the files of a release: an archive for each target, SHA256SUMS, a Homebrew formula and npm tarballs.
// usage: scripts/task package [--target TRIPLE]... [--release-url URL] [--npm-name NAME] [--out FOLDER] [--no-build]
import { createHash } from "node:crypto";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { resolve } from "pathe";
import manifest from "../deno.json" with { type: "json" };
import { generate } from "./generate.ts";
import { bundle } from "./lib/bundle.ts";
import { compile } from "./lib/compile.ts";
import { runBundleArgs } from "./lib/permission_flags.ts";
import { BUNDLE, inProject, mustRun } from "./lib/project.ts";
import { formula } from "./lib/release/homebrew.ts";
import { packLauncher, packPlatform } from "./lib/release/npm.ts";
import { archiveName, binaryName, TARGETS } from "./lib/release/targets.ts";

const COMPLETIONS = {
  bash: "shellfirm.bash",
  zsh: "_shellfirm",
  fish: "shellfirm.fish",
  elvish: "shellfirm.elv",
  nushell: "shellfirm.nu",
  powershell: "shellfirm.ps1",
};

const { values } = parseArgs({
  args: Deno.args,
  options: {
    target: { type: "string", multiple: true, default: [Deno.build.target] },
    "release-url": { type: "string" },
    "npm-name": { type: "string", default: "shellfirm" },
    out: { type: "string", default: inProject("dist/release") },
    "no-build": { type: "boolean" },
  },
});
const { version } = manifest;
const out = resolve(Deno.env.get("INIT_CWD") ?? ".", values.out);
const npm = { name: values["npm-name"], version, folder: `${out}/npm` };

if (!values["no-build"]) {
  await generate();
  await bundle();
}
const stage = Deno.makeTempDirSync();
addEventListener("unload", () => Deno.removeSync(stage, { recursive: true }));
Deno.mkdirSync(`${stage}/completions`);
Deno.mkdirSync(npm.folder, { recursive: true });
Deno.copyFileSync(inProject("LICENSE"), `${stage}/LICENSE`);
for (const [shell, file] of Object.entries(COMPLETIONS)) {
  const script = await mustRun(Deno.execPath(), [...runBundleArgs(BUNDLE), "completions", shell]);
  Deno.writeTextFileSync(`${stage}/completions/${file}`, script);
}

let sums = "";
for (const triple of values.target) {
  const target = TARGETS.find((known) => known.triple === triple);
  if (!target) {
    throw new Error(`Unknown target ${triple}; choose from ${TARGETS.map((known) => known.triple).join(", ")}`);
  }
  const binary = `${stage}/${binaryName(target)}`;
  const archive = archiveName(target, version);
  await compile({ output: binary, target: triple === Deno.build.target ? undefined : triple });
  await Promise.all([
    mustRun("tar", ["-czf", `${out}/${archive}`, "-C", stage, binaryName(target), "LICENSE", "completions"]),
    packPlatform(npm, target, binary),
  ]);
  sums += `${createHash("sha256").update(Deno.readFileSync(`${out}/${archive}`)).digest("hex")}  ${archive}\n`;
}

await packLauncher(npm);
Deno.writeTextFileSync(`${out}/SHA256SUMS`, sums);
const releaseUrl = values["release-url"]?.replace(/\/$/, "") ?? pathToFileURL(out).href;
Deno.writeTextFileSync(`${out}/shellfirm.rb`, formula(sums, version, releaseUrl));
console.log(`Wrote the release to ${out}`);
