import type { Command } from "./command.ts";

export const command: Command = { summary: "Install the shell hook" };
