import { basename } from "pathe";
import { inProject, mustRun } from "../project.ts";
import { binaryName, SUMMARY, type Target, TARGETS } from "./targets.ts";

export interface NpmRelease {
  name: string;
  version: string;
  /** Where the tarballs go. */
  folder: string;
}

/** An npm tarball is a folder called `package`. */
async function pack(
  { version, folder }: NpmRelease,
  manifest: { name: string },
  addBinary: (bin: string) => void,
): Promise<void> {
  const stage = Deno.makeTempDirSync();
  Deno.mkdirSync(`${stage}/package/bin`, { recursive: true });
  const fields = { ...manifest, version, description: SUMMARY, license: "Apache-2.0" };
  Deno.writeTextFileSync(`${stage}/package/package.json`, JSON.stringify(fields, null, 2));
  Deno.copyFileSync(inProject("LICENSE"), `${stage}/package/LICENSE`);
  addBinary(`${stage}/package/bin`);
  const tarball = `${folder}/${manifest.name.replace("@", "").replace("/", "-")}-${version}.tgz`;
  await mustRun("tar", ["-czf", tarball, "-C", stage, "package"]);
  Deno.removeSync(stage, { recursive: true });
}

function platformName({ name }: NpmRelease, { os, cpu }: Target): string {
  return `${name}-${os}-${cpu}`;
}

export function packPlatform(release: NpmRelease, target: Target, binary: string): Promise<void> {
  const manifest = {
    name: platformName(release, target),
    os: [target.os],
    cpu: [target.cpu],
    libc: target.os === "linux" ? ["glibc"] : undefined,
    // The launcher needs a POSIX shell, so on Windows this package is installed by itself.
    bin: target.os === "win32" ? { shellfirm: "bin/shellfirm.exe" } : undefined,
  };
  return pack(release, manifest, (bin) => Deno.copyFileSync(binary, `${bin}/${binaryName(target)}`));
}

export function packLauncher(release: NpmRelease): Promise<void> {
  const { name, version } = release;
  const platforms = TARGETS.filter(({ os }) => os !== "win32").map((
    target,
  ) => [platformName(release, target), version]);
  const manifest = {
    name,
    os: ["linux", "darwin"],
    bin: { shellfirm: "bin/shellfirm" },
    optionalDependencies: Object.fromEntries(platforms),
  };
  const launcher = Deno.readTextFileSync(inProject("scripts/lib/release/npm_launcher.sh"))
    .replaceAll("@NAME@", name).replaceAll("@BASE@", basename(name));
  return pack(release, manifest, (bin) => Deno.writeTextFileSync(`${bin}/shellfirm`, launcher, { mode: 0o755 }));
}
