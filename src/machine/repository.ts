import type { Machine } from "./machine.ts";

/** Linux refuses a longer path, and macOS a far shorter one. */
export const MAX_PATH_LENGTH = 4096;

/** `folder`, which is normalised, and each folder above it that can exist, nearest first. */
export function* foldersUpFrom(folder: string): Iterable<string> {
  yield folder;
  for (
    let end = Math.min(folder.length - 1, MAX_PATH_LENGTH);
    end > 0 && (end = folder.lastIndexOf("/", end - 1)) >= 0;
  ) {
    // A root keeps its slash.
    yield folder.slice(0, end === 0 || (end === 2 && folder[1] === ":") ? end + 1 : end);
  }
}

export function inFolder(folder: string, name: string): string {
  return folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

/** The top of the git working tree that holds `path`, found without running git. */
export function repositoryRoot(machine: Machine, path: string): string | undefined {
  for (const folder of foldersUpFrom(path)) {
    if (machine.stat(inFolder(folder, ".git"))) return folder;
  }
  return undefined;
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}
