/** Where something is written in a user's file. */
export interface Place {
  file: string;
  line?: number;
}

/** Something wrong in a file that a user wrote. */
export interface Warning extends Place {
  message: string;
  /** Nothing had to be left out or replaced, as with an unknown key. The file may still be edited. */
  minor?: boolean;
}

/** A check id or group name that a file relies on, which a thorough reading looks up. */
export interface Reference extends Place {
  kind: "check" | "group";
  name: string;
}

/** What reading a file turned up, besides its content. */
export interface Remarks {
  warnings: Warning[];
  references: Reference[];
}

export function placeText({ file, line }: Place): string {
  return line ? `${file}:${line}` : file;
}

export function warningText(warning: Warning): string {
  return `${placeText(warning)}: ${warning.message}`;
}
