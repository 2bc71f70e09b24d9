import type { Command } from "./command.ts";

export const command: Command = { summary: "Show what is installed and in force" };
