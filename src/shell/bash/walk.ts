import { parse } from "unbash";
import type {
  AndOr,
  Case,
  CompoundList,
  For,
  If,
  ParsedScript,
  Pipeline,
  PipelineNode,
  Select,
  Statement,
  While,
} from "unbash";
import { Fork, readEachWay } from "../branches.ts";
import { globTest } from "../glob_pattern.ts";
import { checkPipeline, LimitReached, MAX_HERE_DOCUMENTS } from "../limits.ts";
import type { Reader } from "../reader.ts";
import { locatedAt, type Scope, type Sink, sourceOf, subshell } from "../scope.ts";
import { setVariable, unknownVariable } from "../variables.ts";
import { afterCondition } from "./absence.ts";
import { walkCommand } from "./command.ts";
import { expressionStatus, not, type Status } from "./conditions.ts";
import { expandText, expandWord, readSubstitutions } from "./expand.ts";
import { decidingNames } from "./names.ts";
import { withRedirects } from "./redirects.ts";
import { alwaysFails, endsShell } from "./unreachable.ts";

export type Node = PipelineNode | AndOr | CompoundList | Statement;

const LEAVING = /^(exit|return|continue|break|die|fail|fatal)$/;
const ENDING = /^(exit|die|fail|fatal)$/;

/** A typed line is judged whatever its tests say; a script or a known function only in those that its arguments reach. */
function isRuledOut(status: Status, scope: Scope): boolean {
  return status === false && (scope.origin !== undefined || scope.expanding.includes("session"));
}

function leaves(node: Node, by = LEAVING): boolean {
  if (node.type === "BraceGroup") return leaves(node.body, by);
  if (node.type === "CompoundList") return node.commands.some(({ command }) => leaves(command, by));
  return node.type === "Command" && by.test(node.name?.value ?? "");
}

function walkBranch(fork: Fork, body: Node, scope: Scope, reader: Reader): void {
  fork.branch(() => walk(body, scope, reader), !leaves(body, ENDING));
}

function walkList(statements: readonly Statement[], scope: Scope, reader: Reader): Status {
  let status: Status;
  for (const statement of statements) {
    status = walk(statement, scope, reader);
    if (endsShell(statement, scope)) break;
  }
  return status;
}

function walkPipeline({ commands, prefixes }: Pipeline, scope: Scope, reader: Reader): Status {
  if (commands.length === 1) {
    const status = walk(commands[0], scope, reader);
    return prefixes.some((prefix) => prefix.type === "Negation") ? not(status) : status;
  }
  checkPipeline(commands.length);
  let { stdin, stdinFile } = scope;
  for (const command of commands) {
    const sink: Sink = command === commands.at(-1) ? scope.sink : { kind: "pipe", writers: [] };
    walk(command, { ...subshell(scope), stdin, stdinFile, sink, concurrent: true }, reader);
    if (sink !== scope.sink) [stdin, stdinFile] = [reader.output(sink, "$input"), undefined];
  }
  return undefined;
}

function walkAndOr({ commands, operators }: AndOr, scope: Scope, reader: Reader): Status {
  const { state } = scope;
  const before = state.cwdIfCdFails;
  const start = reader.invocations.length;
  let isChained = true;
  let status = walk(commands[0], scope, reader);
  let ifCdFails = state.cwdIfCdFails;
  const fork = new Fork(state, reader);
  // Until the operators stop changing, one outcome or the other makes a later command run.
  const lastChange = operators.findLastIndex((operator) => operator !== operators.at(-1));
  commands.slice(1).forEach((command, position) => {
    const needsSuccess = operators[position] === "&&";
    // What follows `cd x &&` only runs in x, and so does all that follows `cd x || exit`.
    if (!needsSuccess && leaves(command)) ifCdFails = before;
    state.cwdIfCdFails = needsSuccess && state.cwdIfCdFails !== before ? before : state.cwdIfCdFails;
    const runs = needsSuccess ? status : not(status);
    isChained &&= needsSuccess;
    if (runs !== true && position > lastChange) fork.mayEnd();
    if (isRuledOut(runs, scope) || (isChained && alwaysFails(commands[0], scope))) return;
    const chain = { start, end: reader.invocations.length };
    const inner = isChained ? { ...scope, chains: [...scope.chains ?? [], chain] } : scope;
    const result = walk(command, position === 0 ? afterCondition(commands[0], needsSuccess, inner) : inner, reader);
    ifCdFails ??= needsSuccess ? state.cwdIfCdFails : undefined;
    status = runs || result === !needsSuccess ? result : undefined;
  });
  fork.join();
  state.cwdIfCdFails = ifCdFails;
  return status;
}

function walkIf(node: If, fork: Fork, scope: Scope, reader: Reader): void {
  let isTaken = false;
  for (const { clause, then } of [node, ...node.elif]) {
    const before = scope.state.cwdIfCdFails;
    const status = walk(clause, scope, reader);
    scope.state.cwdIfCdFails = before;
    if (!isRuledOut(status, scope) && !alwaysFails(clause, scope)) {
      walkBranch(fork, then, afterCondition(clause, true, scope), reader);
    }
    if (isRuledOut(not(status), scope)) return;
    isTaken ||= status === true;
  }
  if (node.else) walkBranch(fork, node.else, afterCondition(node.clause, false, scope), reader);
  else if (!isTaken) fork.mayEnd();
}

function walkWhile({ kind, clause, body }: While, fork: Fork, scope: Scope, reader: Reader): void {
  const status = walk(clause, scope, reader);
  const isSkipped = isRuledOut(status, scope) || alwaysFails(clause, scope);
  if (status !== (kind === "while")) fork.mayEnd();
  if (!isSkipped || kind === "until") walkBranch(fork, body, scope, reader);
}

function walkCase(node: Case, fork: Fork, scope: Scope, reader: Reader): void {
  let isTaken = false;
  const subject = expandText(node.word, scope, reader);
  for (const item of node.items) {
    const patterns = item.pattern.map((pattern) => expandText(pattern, scope, reader));
    const isDecided = subject.known && !subject.variables && patterns.every((pattern) => pattern.known);
    const matches = isDecided ? patterns.some((pattern) => globTest(pattern.text)(subject.text)) : undefined;
    const fallsThrough = item.terminator === ";&" || item.terminator === ";;&";
    isTaken ||= matches || item.pattern.some(({ text }) => text === "*");
    if (isRuledOut(matches, scope)) continue;
    if (fallsThrough) walk(item.body, scope, reader);
    else walkBranch(fork, item.body, scope, reader);
    if (isRuledOut(not(matches), scope) && item.terminator === ";;") return;
  }
  if (!isTaken) fork.mayEnd();
}

function walkBranches(node: If | Case | While, scope: Scope, reader: Reader): void {
  const fork = new Fork(scope.state, reader);
  if (node.type === "If") walkIf(node, fork, scope, reader);
  else if (node.type === "Case") walkCase(node, fork, scope, reader);
  else walkWhile(node, fork, scope, reader);
  fork.join();
}

function walkFor({ name, wordlist, body }: For | Select, scope: Scope, reader: Reader): void {
  const items = wordlist?.flatMap((word) => expandWord(word, scope, reader)) ?? scope.state.params;
  for (const item of items ?? [unknownVariable(name.value)]) {
    setVariable(scope.state, name.value, [item.known ? item : { ...item, ifEmpty: undefined }]);
    walk(body, scope, reader);
  }
}

export function walk(node: Node, scope: Scope, reader: Reader): Status {
  if (!reader.mayReread) return walkOneWay(node, scope, reader);
  const read = (way: Scope): Status => walkOneWay(node, way, reader);
  const statuses = readEachWay(() => decidingNames(node, reader), scope, reader, read);
  return statuses.every((status) => status === statuses[0]) ? statuses[0] : undefined;
}

function walkOneWay(node: Node, outer: Scope, reader: Reader): Status {
  if (node.type === "Command") return walkCommand(node, outer, reader);
  const scope = locatedAt(outer, node.pos);
  switch (node.type) {
    case "Statement":
      return walk(node.command, node.background ? { ...subshell(scope), concurrent: true } : scope, reader);
    case "CompoundList":
      return walkList(node.commands, scope, reader);
    case "Pipeline":
      return walkPipeline(node, scope, reader);
    case "AndOr":
      return walkAndOr(node, scope, reader);
    case "BraceGroup":
      return walk(node.body, scope, reader);
    case "Subshell":
    case "Coproc":
      return reader.nested(() => walk(node.body, subshell(scope), reader));
    case "TestCommand":
      return expressionStatus(node.expression, scope, reader);
    case "Redirected":
      return withRedirects(node.redirects, scope, reader, (inner, redirects) => {
        if (redirects.length > 0) reader.record([], inner, redirects).isWrapper = true;
        return walk(node.command, inner, reader);
      });
    case "If":
    case "Case":
    case "While":
      walkBranches(node, scope, reader);
      break;
    case "For":
    case "Select":
      walkFor(node, scope, reader);
      break;
    case "ArithmeticFor":
      for (const part of [node.initialize, node.test, node.update]) if (part) readSubstitutions(part, scope, reader);
      walk(node.body, scope, reader);
      break;
    case "ArithmeticCommand":
      readSubstitutions(node, scope, reader);
      break;
    case "Function":
      scope.state.functions.set(node.name.value, { body: node.body, source: scope.source });
  }
  return undefined;
}

export function walkScript(script: ParsedScript, scope: Scope, reader: Reader): void {
  walkList(script.commands, scope, reader);
  if (script.errors?.some(({ message }) => /nest/i.test(message))) throw new LimitReached("is nested too deeply");
}

/** The parser's time grows with the square of their number. */
function checkHereDocuments(text: string): void {
  if (text.length < 2 * MAX_HERE_DOCUMENTS) return;
  if (
    text.split(/(?<!\\)\n/).some((line) => line.split("<<", MAX_HERE_DOCUMENTS + 2).length > MAX_HERE_DOCUMENTS + 1)
  ) {
    throw new LimitReached(`has a line with over ${MAX_HERE_DOCUMENTS} here-documents`);
  }
}

export function readBash(text: string, scope: Scope, reader: Reader): void {
  // Text saved on Windows means the same as with plain line ends.
  const plain = text.replaceAll("\r\n", "\n");
  const source = scope.source && plain !== text
    ? sourceOf(plain, scope.source.file, scope.source.lineAt(0))
    : scope.source;
  checkHereDocuments(plain);
  walkScript(parse(plain), { ...scope, source }, reader);
}

/** For a language that `toBash` rewrites line for line. */
export function readRewritten(text: string, toBash: (text: string) => string, scope: Scope, reader: Reader): void {
  const bash = toBash(text.replaceAll("\r\n", "\n"));
  const source = scope.source && sourceOf(bash, scope.source.file, scope.source.lineAt(0));
  readBash(bash, { ...scope, source }, reader);
}
