import { COMMON_TRIGGER, DOUBTFUL_PROGRAM, SECRET_TRIGGER, triggers } from "../../catalog/shortcut.ts";

/** By program, what a plain line must match before the hook starts the guard. */
function patterns(): Map<string, string> {
  const table = new Map(triggers().map(({ program, pattern }) => [program, pattern]));
  // A hook only waves through a single command, so nothing can follow the change of folder.
  table.delete("cd");
  return new Map([...table].filter(([, pattern]) => pattern !== ""));
}

/** The assignments that give a bash, zsh or fish hook what it needs to know a routine line. */
export function triggerTable(shell: string, quote: (text: string) => string): string {
  const table = patterns();
  const readers = triggers().filter(({ readsFiles }) => readsFiles).map(({ program }) => program);
  const scalars = Object.entries({
    doubtful: DOUBTFUL_PROGRAM,
    common: COMMON_TRIGGER,
    secret: SECRET_TRIGGER,
    readers: ` ${readers.join(" ")} `,
  });
  if (shell === "fish") {
    const rows = [...table].map((entry) => `\n${entry.join("\t")}`).join("");
    return [...scalars, ["triggers", rows]].map(([name, value]) => `set -g _shellfirm_${name} ${quote(value)}`)
      .join("\n");
  }
  const entries = [...table].map((entry) => entry.map(quote))
    .map(([program, pattern]) => shell === "bash" ? `[${program}]=${pattern}` : `${program} ${pattern}`);
  return [
    ...scalars.map(([name, value]) => `_shellfirm_${name}=${quote(value)}`),
    `_shellfirm_triggers=(${entries.join(" ")})`,
  ].join("\n");
}
