import type { Machine } from "../machine/machine.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

/** Something wrong in a file that a user wrote. */
export interface Warning {
  file: string;
  line?: number;
  message: string;
}

/** The user's own configuration. Policies depend on the command, so `assess` finds them. */
export interface Config {
  settings: Settings;
  warnings: Warning[];
}

export function warningText({ file, line, message }: Warning): string {
  return `${file}${line ? `:${line}` : ""}: ${message}`;
}

export function loadConfig(_machine: Machine): Promise<Config> {
  return Promise.resolve({ settings: DEFAULT_SETTINGS, warnings: [] });
}
