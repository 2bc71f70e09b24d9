import { Arguments } from "../options.ts";
import type { Unwrapper } from "./launcher.ts";

interface Interpreter {
  /** Options whose value is a program text. */
  inline: string[];
  /** Its other options that take a value. */
  values: string[];
}

function interpreter({ inline, values }: Interpreter): Unwrapper {
  return (invocation, launcher) => {
    const parsed = new Arguments(invocation.args, { values: [...inline, ...values], ordered: true });
    const [script, ...rest] = parsed.operands;
    if (parsed.has(...inline)) invocation.code.push(...parsed.values(...inline));
    else if (!script || script.text === "-") invocation.code.push(...launcher.input().map(({ word }) => word));
    else {
      // Size 0 leaves the disk alone: only a file that the line itself wrote is of interest.
      const written = launcher.file(script, 0);
      if (written) invocation.code.push(written.word);
      launcher.command([{ ...script, text: script.text.slice(script.text.lastIndexOf("/") + 1) }, ...rest]);
    }
  };
}

const pythonProgram = interpreter({ inline: ["-c"], values: ["-W", "-X"] });

const python: Unwrapper = (invocation, launcher) => {
  const moduleAt = invocation.args.findIndex(({ text }) => text === "-m" || text === "-c" || text[0] !== "-");
  if (invocation.args[moduleAt]?.text === "-m") launcher.command(invocation.args.slice(moduleAt + 1));
  else pythonProgram(invocation, launcher);
};

/** An interpreter's script is a program in its own right: `python manage.py flush` runs `manage.py flush`. */
export const INTERPRETERS: Record<string, Unwrapper> = {
  "python py pypy": python,
  "node nodejs tsx ts-node": interpreter({
    inline: ["-e", "--eval", "-p", "--print"],
    values: ["-r", "--require", "--import"],
  }),
  ruby: interpreter({ inline: ["-e"], values: ["-r", "-I", "-C"] }),
  perl: interpreter({ inline: ["-e", "-E"], values: ["-M", "-m", "-I"] }),
  php: interpreter({ inline: ["-r"], values: ["-d", "-c"] }),
};
