/** One request to the MCP server, as a line for its stdin. */
export function mcpCall(name, input) {
  return `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } })}\n`;
}
