import type { Command } from "./command.ts";

export const command: Command = { summary: "Print a completion script" };
