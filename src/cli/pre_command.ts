import type { Command } from "./command.ts";

export const command: Command = { summary: "Check a typed line and ask, for shell hooks" };
