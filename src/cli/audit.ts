import type { Command } from "./command.ts";

export const command: Command = { summary: "Read the log of decisions" };
