import type { Program } from "./program.ts";
import type { Token } from "./tokens.ts";
import { withName } from "./value.ts";

const MAX_IMPORT_TOKENS = 64;

/** `node:fs/promises` is reached as `fs.promises`. */
export function moduleNames(specifier: string): string[] {
  return specifier.slice(0, 100).replace(/^(node|npm|jsr):/, "").split(/[/.]/, 8).filter(Boolean);
}

function flattened(tokens: Token[]): string[] {
  return tokens.flatMap((token) => token.kind === "group" ? token.tokens : [token]).map(({ text }) => text);
}

/** Binds each of `a.b as c, d` to its place in a module. */
function bindNames(list: string[], module: string[], program: Program): void {
  for (const entry of list.join(" ").split(",")) {
    const [name, alias] = entry.split(" as ").map((part) => part.replace(/\s/g, ""));
    const names = name === "*" ? module : name.split(".", 8).reduce(withName, module);
    if (alias || module.length > 0) program.variables.set(alias ?? name, { names });
  }
}

/** Reads a Python or JavaScript import that starts at a position, and gives the position after it. */
export function readImport(tokens: Token[], start: number, program: Program): number | undefined {
  const { language } = program;
  const keyword = tokens[start].text;
  const isImport = keyword === "import"
    ? (language === "python" || language === "javascript") && !/^[(.]$/.test(tokens[start + 1]?.text)
    : keyword === "from" && language === "python";
  if (!isImport) return undefined;
  const ahead = tokens.slice(start + 1, start + MAX_IMPORT_TOKENS);
  const length = ahead.findIndex(({ kind, text }) => text === ";" || text === "\n" || kind === "string");
  const clause = length < 0 ? ahead : ahead.slice(0, length);
  const specifier = ahead[length];
  if (specifier?.kind === "string") {
    const module = moduleNames(String(specifier.parts[0]));
    program.loads(String(specifier.parts[0]));
    for (const token of clause) {
      if (token.kind === "group") bindNames(flattened([token]), module, program);
      else if (token.kind === "name" && !/^(as|from)$/.test(token.text)) {
        program.variables.set(token.text, { names: module });
      }
    }
  } else if (keyword === "from") {
    const split = clause.findIndex(({ text }) => text === "import");
    if (split < 0) return undefined;
    bindNames(flattened(clause.slice(split + 1)), moduleNames(flattened(clause.slice(0, split)).join("")), program);
  } else {
    bindNames(flattened(clause), [], program);
  }
  return start + 1 + clause.length;
}
