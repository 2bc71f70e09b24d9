/** Says a built-in in Bash, given its arguments in Bash. */
type Equivalent = (args: string[]) => string;

const isOption = (arg: string): boolean => arg.startsWith("-");

function has(args: string[], letter: string, name: string): boolean {
  return args.some((arg) => arg === `--${name}` || (/^-\w+$/.test(arg) && arg.includes(letter)));
}

/** Without `--force`, `save` leaves an existing file alone. */
const save: Equivalent = (args) => {
  const replaces = has(args, "f", "force") && !has(args, "a", "append");
  return `cat ${replaces ? ">" : ">>"} ${args.findLast((arg) => !isOption(arg)) ?? "/dev/null"}`;
};

const http: Equivalent = ([verb = "", ...args]) => {
  if (!/^(post|put|patch|delete)$/.test(verb)) return `curl ${verb === "get" ? "" : verb} ${args.join(" ")}`;
  const url = args.findIndex((arg) => arg.includes("://"));
  const body = url >= 0 && url < args.length - 1 ? args.at(-1) : "@-";
  return `curl -X ${verb.toUpperCase()} ${verb === "delete" ? "" : `-d ${body}`} ${args.join(" ")}`;
};

/** Filters that share a name with a program. They pass on what they are given. */
const filter: Equivalent = (args) => `{ : ${args.join(" ")}; cat; }`;

export const BUILTINS: ReadonlyMap<string, Equivalent> = new Map(Object.entries<Equivalent>({
  rm: (args) => `${has(args, "t", "trash") ? ":" : "rm"} ${args.join(" ")}`,
  open: (args) => `cat ${args.join(" ")}`,
  print: (args) => `echo ${args.join(" ")}`,
  "run-external": (args) => `command ${args.join(" ")}`,
  save,
  http,
  ...Object.fromEntries(["find", "format", "drop", "select", "update", "move"].map((name) => [name, filter])),
}));
