import type { Machine } from "../../machine/machine.ts";
import type { Warning } from "../warning.ts";

/** For settings, a file of custom checks and a policy alike. */
export const MAX_FILE_BYTES = 2 ** 18;

function whyUnreadable(machine: Machine, file: string): string {
  const target = machine.realPath(file);
  const facts = target === undefined ? undefined : machine.stat(target);
  if (!facts) return "is a link that leads nowhere";
  if (facts.kind !== "file") return "is not a regular file";
  return facts.size > MAX_FILE_BYTES ? `is larger than ${MAX_FILE_BYTES >> 10} KiB` : "cannot be read";
}

/** The text of a file, a warning if it is there but cannot be used, or undefined if it is not there. */
export function readUserFile(machine: Machine, file: string): string | Warning | undefined {
  if (!machine.stat(file)) return undefined;
  const text = machine.readText(file, MAX_FILE_BYTES);
  if (text !== undefined && !text.includes("\0")) return text;
  const problem = text === undefined ? whyUnreadable(machine, file) : "is not saved as UTF-8 text";
  return { file, message: `${problem}, so nothing in it applies` };
}

/** The files of a folder that we may not enter look missing, so the folder itself has to be reported. */
export function closedFolderWarnings(machine: Machine, folder: string): Warning[] {
  const isClosed = machine.stat(folder) && !machine.stat(`${folder}/.`);
  return isClosed ? [{ file: folder, message: "cannot be opened as a folder, so nothing in it applies" }] : [];
}
