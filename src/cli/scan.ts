import type { Command } from "./command.ts";

export const command: Command = { summary: "Check shell scripts, or your shell history" };
