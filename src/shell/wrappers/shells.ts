import { type Dialect, type Invocation, literal, unknown, type Word } from "../invocation.ts";
import { Arguments } from "../options.ts";
import type { Launcher, Unwrapper } from "./launcher.ts";
import { generatedCommands } from "./small_languages.ts";

const STANDARD_INPUT = /^(-|\/dev\/stdin)$/;
const SHELL_SHEBANG = /^#!.*\b(ba|z|da|k|a)?sh\b/;

/** `+e` and `+o name` switch options off, and would otherwise pass for a script's name. */
function withMinusSigns(args: Word[]): Word[] {
  return args.map((word) => /^\+[a-zA-Z]+$/.test(word.text) ? literal(word.text.endsWith("o") ? "-o" : "-e") : word);
}

/** For the options of a shell, or of its `set`. */
export function startsTrace(options: Arguments): boolean {
  return options.has("-x", "-v") || options.values("-o").some(({ text }) => /^(xtrace|verbose)$/.test(text));
}

function shell(dialect: Dialect): Unwrapper {
  return ({ args, stdin }, launcher) => {
    const parsed = new Arguments(withMinusSigns(args), {
      values: ["-o", "-O", "--rcfile", "--init-file"],
      ordered: true,
    });
    const [first, ...rest] = parsed.operands;
    if (parsed.has("-n", "--version", "--help")) return;
    const traces = startsTrace(parsed);
    if (parsed.has("-c", "--command", "--commands")) {
      if (first) launcher.script({ word: first }, { dialect, traces, params: rest.slice(1) });
    } else if (!first || parsed.has("-s") || STANDARD_INPUT.test(first.text)) {
      const params = parsed.has("-s") ? parsed.operands : rest;
      for (const content of launcher.input()) launcher.script(content, { dialect, traces, params, withoutStdin: true });
      for (const { text, sources } of stdin?.known ? [] : generatedCommands(stdin)) {
        launcher.script({ word: literal(text) }, { env: [["item", unknown("${item}", sources)]], withoutStdin: true });
      }
    } else {
      // The script is a program in its own right, which a check may name.
      const content = launcher.file(first);
      launcher.effect(first.text, rest).isWrapper = content !== undefined;
      if (content) launcher.script(content, { dialect, traces, params: rest });
    }
  };
}

/** A program given by its path is read if it is a shell script, or if the line has just made it. */
export function runLocalScript({ name, args }: Invocation, launcher: Launcher): void {
  if (/^\/(usr\/|opt\/homebrew\/)?(local\/)?s?bin\/|(^|\/)node_modules\//.test(name.text)) return;
  const content = launcher.file(name);
  if (!content) return;
  const dialect = /\.ps1$/i.test(name.text) ? "powershell" : /\.(bat|cmd)$/i.test(name.text) ? "cmd" : undefined;
  if (dialect) return launcher.script(content, { dialect });
  const { text } = content.word;
  const isShellScript = text.startsWith("#!") ? SHELL_SHEBANG.test(text) : !content.file || name.text.endsWith(".sh");
  if (isShellScript) launcher.script(content, { params: args });
}

export const SHELLS: Record<string, Unwrapper> = {
  "sh bash dash ash ksh mksh osh csh tcsh shell": shell("bash"),
  zsh: shell("zsh"),
  fish: shell("fish"),
  nu: shell("nushell"),
  elvish: shell("elvish"),
  xonsh: shell("xonsh"),
};
