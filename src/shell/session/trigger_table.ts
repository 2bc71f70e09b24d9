import { COMMON_TRIGGER, DOUBTFUL_PROGRAM, SECRET_TRIGGER, triggers } from "../../catalog/shortcut.ts";
import { FOLDER_OPTIONS } from "../../config/policy/folder_options.ts";

/** Also matches a short option among others, and a long one cut short. */
function optionPattern(option: string): string {
  return (option.length === 2 ? ` -[^ -]*${option[1]}` : ` -?${option.slice(0, 4)}`).toLowerCase();
}

/** By program, what a plain line must match before the hook starts the guard. */
function patterns(): Map<string, string> {
  const table = new Map(triggers().map(({ program, pattern }) => [program, pattern]));
  // A hook only waves through a single command, so nothing can follow the change of folder.
  table.delete("cd");
  // The hook does not look for policies in the folders that these options name.
  for (const [program, options] of Object.entries(FOLDER_OPTIONS)) {
    table.set(program, [table.get(program), ...options.map(optionPattern)].filter(Boolean).join("|"));
  }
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
