import type { Command } from "./command.ts";

export const command: Command = { summary: "Show how a command is read and why it gets its verdict" };
