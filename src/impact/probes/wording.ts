import { counted, shortened } from "../../terminal/text.ts";

export const NO_TIME_LEFT = "skipped, no time left";

const UNITS = ["B", "KB", "MB", "GB", "TB"];
const MAX_NAMES = 3;

export interface Tally {
  files: number;
  bytes: number;
  /** The budget ran out first. */
  stopped: boolean;
}

export function sizeText(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), UNITS.length - 1);
  return `${(bytes / 1000 ** power).toFixed(power === 0 ? 0 : 1)} ${UNITS[power]}`;
}

/** "3 files (1.2 KB)", or "more than 120,000 files (stopped counting)". */
export function tallyText({ files, bytes, stopped }: Tally, noun = "file"): string {
  if (!stopped) return `${counted(files, noun)} (${sizeText(bytes)})`;
  return files === 0 ? `${noun}s (count ${NO_TIME_LEFT})` : `more than ${counted(files, noun)} (stopped counting)`;
}

/** "a, b, c and 4 more". */
export function listed(names: readonly string[]): string {
  const shown = names.slice(0, MAX_NAMES).map((name) => shortened(name, 80)).join(", ");
  return names.length > MAX_NAMES ? `${shown} and ${names.length - MAX_NAMES} more` : shown;
}
