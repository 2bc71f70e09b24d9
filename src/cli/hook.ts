import type { Command } from "./command.ts";

export const command: Command = { summary: "Answer a coding agent before it uses a tool" };
