import type { Machine } from "./machine.ts";

const MAX_REMEMBERED = 20_000;
const MAX_REMEMBERED_CONTENTS = 100;

function remembered<Key, Value>(look: (key: Key) => Value, capacity: number): (key: Key) => Value {
  const seen = new Map<Key, Value>();
  return (key) => {
    if (seen.has(key)) return seen.get(key)!;
    if (seen.size >= capacity) seen.clear();
    const value = look(key);
    seen.set(key, value);
    return value;
  };
}

/** The machine for the length of one assessment or scan. A long script asks about the same paths again and again. */
export function remembering(machine: Machine): Machine {
  const textsOf = remembered(
    (path: string) => remembered((maxBytes: number) => machine.readText(path, maxBytes), MAX_REMEMBERED_CONTENTS),
    MAX_REMEMBERED_CONTENTS,
  );
  // Time only gets shorter, so the first limit given for a folder stands.
  const listingOf = remembered(
    (_folder: string): { entries?: ReturnType<Machine["listWithin"]> } => ({}),
    MAX_REMEMBERED_CONTENTS,
  );
  return {
    ...machine,
    list: remembered((folder: string) => [...machine.list(folder)], MAX_REMEMBERED_CONTENTS),
    listWithin: (folder, timeoutMs) => listingOf(folder).entries ??= machine.listWithin(folder, timeoutMs),
    env: remembered(machine.env, MAX_REMEMBERED),
    stat: remembered(machine.stat, MAX_REMEMBERED),
    realPath: remembered(machine.realPath, MAX_REMEMBERED),
    readText: (path, maxBytes) => textsOf(path)(maxBytes),
  };
}
