import type { Command } from "./command.ts";

export const command: Command = { summary: "Show and change settings" };
