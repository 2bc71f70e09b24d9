import type { HereDoc, Redirection } from "unbash";
import { joinWords, literal, type Redirect, type Word } from "../invocation.ts";
import type { Reader } from "../reader.ts";
import type { Scope } from "../scope.ts";
import { expandQuoted, expandText, expandWord } from "./expand.ts";

const TERMINAL = /^\/dev\/(stdout|stderr|tty|fd\/[12])$/;

function hereDocument({ body, delimiter, operator }: HereDoc, scope: Scope, reader: Reader): Word {
  const plain = delimiter?.quoted ? body.text : body.text.replace(/\\([$`\\])|\\\n/g, "$1");
  const word = body.parts ? expandQuoted(body.parts, scope, reader) : literal(plain);
  return operator === "<<-" ? { ...word, text: word.text.replace(/^\t+/gm, "") } : word;
}

/** Reads a command under its redirects, and remembers what it leaves in a file. */
export function withRedirects<Result>(
  nodes: readonly Redirection[],
  outer: Scope,
  reader: Reader,
  read: (scope: Scope, redirects: Redirect[]) => Result,
): Result {
  if (nodes.length === 0) return read(outer, []);
  const scope = { ...outer };
  const redirects: Redirect[] = [];
  let output: Redirect | undefined;
  for (const node of nodes) {
    if (node.type !== "Redirect") {
      scope.stdinFile = undefined;
      scope.stdin = node.type === "HereDoc"
        ? hereDocument(node, outer, reader)
        : node.target && expandText(node.target, outer, reader);
      continue;
    }
    if (!node.target) continue;
    const { operator, descriptor } = node;
    const target = joinWords(expandWord(node.target, outer, reader));
    const isStandard = (number: number): boolean =>
      !descriptor || (descriptor.type === "FileDescriptor" && descriptor.value === number);
    if (operator.endsWith("&") && (/^(\d+-?|-)$/.test(target.text) || !target.known)) {
      if (target.text === "2" && isStandard(1)) scope.sink = { kind: "terminal", writers: [] };
    } else if (operator[0] === "<") {
      redirects.push({ kind: "read", target });
      if (isStandard(0)) [scope.stdin, scope.stdinFile] = [target.sources && target, target];
    } else {
      redirects.push({ kind: operator.endsWith(">>") ? "append" : "write", target });
      if (!isStandard(1) || TERMINAL.test(target.text)) continue;
      output = redirects.at(-1);
      scope.sink = { kind: "file", writers: [] };
    }
  }
  const where = { cwd: outer.state.cwd, place: outer.place };
  const result = read(scope, redirects);
  if (output) reader.noteWritten(output.target, where, reader.output(scope.sink, "$output"), output.kind === "append");
  return result;
}
