import { dirname, join } from "pathe";
import type { Machine } from "./machine.ts";

/** `folder` and each folder above it, nearest first. */
export function* foldersUpFrom(folder: string): Iterable<string> {
  for (let current = folder, previous = ""; current !== previous; previous = current, current = dirname(current)) {
    yield current;
  }
}

/** The top of the git working tree that holds `path`, found without running git. */
export function repositoryRoot(machine: Machine, path: string): string | undefined {
  for (const folder of foldersUpFrom(path)) {
    if (machine.stat(join(folder, ".git"))) return folder;
  }
  return undefined;
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}
