import type { Command } from "./command.ts";

export const command: Command = { summary: "Work with team policies" };
