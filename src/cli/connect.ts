import type { Command } from "./command.ts";

export const command: Command = { summary: "Guard a coding agent" };
