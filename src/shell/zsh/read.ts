import { readBash } from "../bash/walk.ts";
import type { Reader } from "../reader.ts";
import { type Scope, sourceOf } from "../scope.ts";
import { zshToBash } from "./statements.ts";

/** What only zsh can parse is rewritten, line for line, and the rest is Bash already. */
export function readZsh(text: string, scope: Scope, reader: Reader): void {
  const bash = zshToBash(text.replaceAll("\r\n", "\n"));
  const source = scope.source && sourceOf(bash, scope.source.file, scope.source.lineAt(0));
  readBash(bash, { ...scope, source }, reader);
}
