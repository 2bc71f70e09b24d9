import type { Command } from "./command.ts";

export const command: Command = { summary: "Prove that the hooks work" };
