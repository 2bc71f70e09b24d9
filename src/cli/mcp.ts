import type { Command } from "./command.ts";

export const command: Command = { summary: "Serve the MCP tools on stdio" };
