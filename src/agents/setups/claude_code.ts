import * as z from "zod/mini";
import { host } from "../../machine/host.ts";
import { hookCommand, WARM_HOOK } from "../connect/command_line.ts";
import { readAgentFile, settingIn } from "../connect/files.ts";
import { hookEntry, listAt, ourHooks } from "../connect/hook_entries.ts";
import { withoutValue, withValue } from "../connect/json_text.ts";
import { mcpEntry, serverFields } from "../connect/mcp_entries.ts";
import { switchedOff } from "../connect/obstacles.ts";
import { type AgentSetup, type Entry, type Obstacle, type Place, SCOPES } from "../connect/setup.ts";
import { HOOK_TIMEOUT_SECONDS, WARM_HOOK_TOOL } from "../hook/run.ts";

const TOOLS = "Bash|PowerShell|Monitor|Read|Grep|Write|Edit|MultiEdit|NotebookEdit";

const WARM_FIELDS = ["tool_name", "tool_input", "cwd", "session_id", "transcript_path"];
const WARM_TARGET = {
  type: "mcp_tool",
  server: "shellfirm",
  tool: WARM_HOOK_TOOL,
  input: Object.fromEntries(WARM_FIELDS.map((field) => [field, `\${${field}}`])),
};

const SECRET_RULES = [
  "//**/.env",
  "//**/.env.local",
  "//**/.env.*.local",
  "//**/.env.production",
  "~/.ssh/id_*",
  "~/.gnupg/**",
  "~/.aws/credentials",
  "~/.azure/**",
  "~/.config/gcloud/**",
  "~/.config/gh/hosts.yml",
  "~/.kube/config",
  "~/.docker/config.json",
  "~/.git-credentials",
  "~/.netrc",
  "~/.npmrc",
  "~/.pypirc",
].map((path) => `Read(${path})`);

const MANAGED_FOLDERS: Record<string, string> = {
  darwin: "/Library/Application Support/ClaudeCode",
  windows: "C:/Program Files/ClaudeCode",
};

/** Claude Code drops all of a file's hooks for an event when one of them is not like this. */
const LOADABLE = z.array(z.looseObject({
  matcher: z.optional(z.string()),
  hooks: z.array(z.looseObject({
    type: z.string(),
    timeout: z.optional(z.number()),
    onFailure: z.optional(z.enum(["block", "continue"])),
  })),
}));

const folder = (home: string): string => host.env("CLAUDE_CONFIG_DIR") || `${home}/.claude`;

function settingsFile({ scope, home, project }: Place): string {
  if (scope === "user") return `${folder(home)}/settings.json`;
  return `${project}/.claude/settings${scope === "local" ? ".local" : ""}.json`;
}

function server({ scope, home, project, executable, warm }: Place): Entry {
  const fields = { type: "stdio", ...serverFields(executable), ...warm && { args: ["mcp", "--hook"] } };
  if (scope === "project") return mcpEntry(`${project}/.mcp.json`, fields);
  const file = `${host.env("CLAUDE_CONFIG_DIR") || home}/.claude.json`;
  return mcpEntry(file, fields, scope === "local" ? ["projects", project, "mcpServers"] : undefined);
}

function secretRules(file: string): Entry {
  const path = ["permissions", "deny"];
  const position = (text: string, rule: string): number => listAt(text, path).indexOf(rule);
  const withRule = (text: string, rule: string): string =>
    position(text, rule) < 0 ? withValue(text, [...path, listAt(text, path).length], rule) : text;
  return {
    part: "secrets",
    file,
    find: (text) => SECRET_RULES.every((rule) => position(text, rule) >= 0) ? "" : undefined,
    add: (text) => SECRET_RULES.reduce(withRule, text),
    remove: (text) => SECRET_RULES.reduce((left, rule) => withoutValue(left, [...path, position(left, rule)]), text),
  };
}

function entries(place: Place): Entry[] {
  const file = settingsFile(place);
  const target = place.warm ? WARM_TARGET : { type: "command", command: hookCommand(place.executable, "claude-code") };
  const handler = { ...target, timeout: HOOK_TIMEOUT_SECONDS, onFailure: "block" };
  // 0.3.10 registered the server in settings.json, where Claude Code never looks for one.
  const misplaced = mcpEntry(file, {});
  return [
    hookEntry({ file, event: "PreToolUse", groupMatcher: TOOLS, handler }),
    server(place),
    { ...misplaced, part: "leftover", add: misplaced.remove },
    secretRules(file),
  ];
}

function unloadable(file: string): Obstacle[] {
  try {
    JSON.parse(readAgentFile(file).trim());
  } catch {
    return [{
      message: `${file} has a comment or a trailing comma, so Claude Code ignores it`,
      fix: "make it plain JSON",
    }];
  }
  if (LOADABLE.safeParse(settingIn(file, "hooks", "PreToolUse")).success) return [];
  return [{
    message: `another PreToolUse entry in ${file} is invalid, so Claude Code drops them all`,
    fix: "correct or remove that entry",
  }];
}

function unanswered(place: Place): Obstacle[] {
  const isWarm = ourHooks(readAgentFile(settingsFile(place)), "PreToolUse").some((hook) =>
    hook.commandLine === WARM_HOOK
  );
  if (!isWarm || readAgentFile(server(place).file).includes('"--hook"')) return [];
  return [{ message: "the warm hook has no MCP server to answer it, so it blocks every call", fix: "connect again" }];
}

function obstacles(place: Place): Obstacle[] {
  const managed = `${MANAGED_FOLDERS[Deno.build.os] ?? "/etc/claude-code"}/managed-settings.json`;
  return [
    ...unloadable(settingsFile(place)),
    ...unanswered(place),
    ...switchedOff([...SCOPES.map((scope) => settingsFile({ ...place, scope })), managed], ["disableAllHooks"], true),
    ...switchedOff([managed], ["allowManagedHooksOnly"], true),
  ];
}

export const claudeCode: AgentSetup = {
  name: "claude-code",
  title: "Claude Code",
  scopes: SCOPES,
  program: "claude",
  folder,
  entries,
  obstacles,
};
