import type { CommandEntry } from "./command.ts";

/** In the order of `--help`. A command that keeps a privilege only to open the audit log drops it itself. */
export const COMMANDS: Record<string, CommandEntry> = {
  check: { keeps: [], load: () => import("./check.ts") },
};
