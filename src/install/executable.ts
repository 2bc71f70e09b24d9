import { basename, isAbsolute, join, normalize } from "pathe";
import { host, IS_WINDOWS } from "../machine/host.ts";

const NAME = "shellfirm";

function isRunnable(path: string): boolean {
  const target = host.realPath(path);
  if (!target || host.stat(target)?.kind !== "file") return false;
  return IS_WINDOWS || (Deno.statSync(target).mode! & 0o111) !== 0;
}

/** Every program of that name on PATH, in order. Relative folders are left out: they mean something else elsewhere. */
export function findOnPath(name: string): string[] {
  const folders = (host.env("PATH") ?? "").split(IS_WINDOWS ? ";" : ":").filter(isAbsolute);
  const files = IS_WINDOWS ? [`${name}.exe`, `${name}.cmd`] : [name];
  return folders.flatMap((folder) => files.map((file) => join(folder, file))).filter(isRunnable);
}

/**
 * The one word that starts this program, for hooks and other programs' settings. The entry on PATH comes before the
 * file that it links to, because package managers keep the link and move the file at each upgrade.
 */
export function stableExecutable(): string {
  const running = normalize(Deno.execPath());
  const onPath = findOnPath(NAME);
  // Run as a bundle, the program has no file of its own to start: only a launcher script can start it.
  if (/^deno(\.exe)?$/i.test(basename(running))) return onPath[0] ?? NAME;
  return onPath.find((path) => host.realPath(path) === host.realPath(running)) ?? running;
}

/** The plain name where that starts this program, so that a file shared between machines works on each. */
export function portableExecutable(): string {
  const path = stableExecutable();
  return path === findOnPath(NAME)[0] ? NAME : path;
}
