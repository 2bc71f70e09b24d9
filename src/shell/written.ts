import type { Invocation, Word } from "./invocation.ts";
import { Arguments } from "./options.ts";
import type { Reader } from "./reader.ts";

type Writer = (invocation: Invocation, reader: Reader) => [file: Word, content: Word][];

function copied(invocation: Invocation, reader: Reader): ReturnType<Writer> {
  const [from, to, ...more] = new Arguments(invocation.args).operands;
  const content = to && more.length === 0 ? reader.contentOf(from, invocation, 0) : undefined;
  return content ? [[to, content.word]] : [];
}

const WRITERS = new Map<string, Writer>(Object.entries({
  tee: ({ args, stdin }: Invocation) =>
    stdin ? new Arguments(args).operands.map((file): [Word, Word] => [file, stdin]) : [],
  cp: copied,
  mv: copied,
}));

/** The files that a program fills by itself, without a redirect, so that running one later on the line is understood. */
export function filesWrittenBy(invocation: Invocation, reader: Reader): ReturnType<Writer> {
  return WRITERS.get(invocation.program)?.(invocation, reader) ?? [];
}
