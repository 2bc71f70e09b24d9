import { hookScript } from "../install/hook_script.ts";
import { SHELLS } from "../install/shells.ts";
import { print } from "../terminal/streams.ts";
import type { Command } from "./command.ts";

export const command: Command = {
  summary: "Print the shell hook",
  operands: [{ name: "SHELL", help: "The shell", required: true, choices: SHELLS.map(({ name }) => name) }],
  run: ({ operands }) => print(hookScript(SHELLS.find(({ name }) => name === operands[0])!)),
};
