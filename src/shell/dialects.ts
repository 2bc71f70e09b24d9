import { readBash } from "./bash/walk.ts";
import type { Dialect } from "./invocation.ts";
import type { Reader } from "./reader.ts";
import type { Scope } from "./scope.ts";

export type TextReader = (text: string, scope: Scope, reader: Reader) => void;

/** The languages that have a reader of their own. */
const READERS: Partial<Record<Dialect, TextReader>> = {};

export function readText(text: string, scope: Scope, reader: Reader): void {
  reader.spend(text.length);
  reader.nested(() => (READERS[scope.dialect] ?? readBash)(text, scope, reader));
}
