import { type Document, isMap, isNode, isSeq } from "yaml";
import type { CustomCheck } from "../../config/custom/custom_check.ts";
import { editedYaml, type KeyPath, setValue } from "../../config/files/yaml_edit.ts";
import { parseYaml } from "../../config/files/yaml_syntax.ts";
import type { Entry } from "./check_entry.ts";

// These edit the text of a valid file of checks, in which `position` counts the checks.

function listPath(document: Document): KeyPath {
  return isMap(document.contents) && document.has("checks") ? ["checks"] : [];
}

function valueAt(document: Document, path: KeyPath): unknown {
  return path.reduce((value, key) => value?.[key], document.toJS());
}

/** A lone check needs no list around it, and an empty item is no check. */
function pathOf(document: Document, position: number): KeyPath {
  const path = listPath(document);
  const list = valueAt(document, path);
  return Array.isArray(list) ? [...path, list.flatMap((item, at) => item === null ? [] : [at])[position]] : path;
}

/** The parser gives a file's heading to whatever comes first, which must not take it along when it goes. */
function takeHeading(node: unknown): string | undefined {
  if (!isNode(node)) return undefined;
  const heading = node.commentBefore ?? (isMap(node) ? takeHeading(node.items[0]?.key) : undefined);
  node.commentBefore = undefined;
  return heading;
}

function replaceList(document: Document, items: unknown[]): void {
  const path = listPath(document);
  const commentBefore = takeHeading(document.getIn(path, true));
  const list = Object.assign(document.createNode(items), { commentBefore });
  if (path.length === 0) document.contents = list;
  else document.setIn(path, list);
}

export function entryAt(text: string, position: number): Entry {
  const document = parseYaml(text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
  return valueAt(document, pathOf(document, position)) as Entry;
}

export function withNewEntry(text: string, entry: Entry): string {
  return editedYaml(text, (document) => {
    const list = document.getIn(listPath(document), true);
    if (!isSeq(list)) return replaceList(document, isMap(list) ? [list, entry] : [entry]);
    list.flow &&= list.items.length > 0;
    list.add(document.createNode(entry));
  });
}

/** Touches only the keys that differ. */
export function withChangedEntry(text: string, position: number, before: Entry, after: Entry): string {
  return Object.keys(after).filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key])).reduce(
    (so, key) => editedYaml(so, (document) => setValue(document, [...pathOf(document, position), key], after[key])),
    text,
  );
}

export function withoutEntry(text: string, position: number): string {
  return editedYaml(text, (document) => {
    const path = pathOf(document, position);
    const list = document.getIn(listPath(document), true);
    if (!isSeq(list)) return replaceList(document, []);
    if (path.at(-1) === 0) list.commentBefore ??= takeHeading(list.items[0]);
    document.deleteIn(path);
  });
}

/** What a check means, wherever it stands. */
export function meaningOf(check: CustomCheck): string {
  return JSON.stringify({ ...check, place: undefined });
}
