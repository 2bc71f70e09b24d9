import type { Machine } from "../../../machine/machine.ts";
import { printedBy } from "../../../shell/printed.ts";
import type { Call } from "../../call.ts";
import type { Answer, Scene } from "../../finding.ts";
import { oncePerLine } from "../../selection.ts";
import { type ChangedPath, changedPaths } from "./changes.ts";

const AGENT_FILE = new RegExp(
  `/(${
    [
      "(\\.claude|\\.gemini|\\.?copilot)/settings(\\.local)?\\.json",
      "managed-settings\\.json",
      "(\\.codex|\\.cursor|\\.?windsurf|\\.devin)/hooks\\.json",
      "\\.codex/config\\.toml",
      "hooks/shellfirm\\.json",
      "opencode/plugins/shellfirm\\.js",
    ].join("|")
  })$`,
);
const MOVED_FOLDERS = ["CLAUDE_CONFIG_DIR", "CODEX_HOME", "COPILOT_HOME"];
const FILE_NAMES = ["settings.json", "settings.local.json", "hooks.json", "config.toml"];
const NESTED_NAMES = ["hooks/shellfirm.json", "shellfirm.json", "plugins/shellfirm.js", "shellfirm.js"];
const STARTUP_FILE = /\/(\.(bash|zsh|xonsh)rc|\.bash_profile|config\.(fish|nu)|rc\.elv|oshrc)$/;

const OUR_HOOK =
  /shellfirm[^\s/\\]*\s+(hook\s|check\s+--stdin)|"args":\s*\[\s*"hook"|"server":\s*"shellfirm"|spawnSync\(SHELLFIRM/;
const OFF_SWITCHES = [
  /disableAllHooks\W{1,8}true/i,
  /allowManagedHooksOnly\W{1,8}true/i,
  /hooksConfig[^}]{0,500}(enabled\W{1,8}false|shellfirm)/i,
  /\bhooks\s*=\s*false/,
  /\[hooks\.state[^[]{0,500}enabled\s*=\s*false/,
];
const MAX_BYTES = 2 ** 20;

function isAgentFile(path: string, machine: Machine): boolean {
  return AGENT_FILE.test(path) ||
    MOVED_FOLDERS.some((variable) => FILE_NAMES.some((name) => path === `${machine.env(variable)}/${name}`));
}

/** Each of our hooks with its event and matcher. A file that is not JSON counts as a whole, or by its lines. */
function ourEntries(text: string): string[] {
  if (!OUR_HOOK.test(text)) return [];
  try {
    return Object.entries(JSON.parse(text).hooks).flatMap(([event, list]) =>
      (list as { matcher?: string; hooks?: object[] }[]).flatMap((element) =>
        (element.hooks ?? [element]).map((hook) =>
          JSON.stringify([event, element.matcher, Object.entries(hook).sort()])
        )
          .filter((entry) => /shellfirm/.test(entry))
      )
    );
  } catch {
    return text.includes("spawnSync(") ? [text] : text.split("\n").filter((line) => OUR_HOOK.test(line));
  }
}

/** The file's whole text afterwards, when the call tells. */
function newContent({ invocation, program }: Call, { action }: ChangedPath, machine: Machine): string | undefined {
  if (program !== "<write>" && action !== "overwrite") return undefined;
  const word = program === "<write>" || program === "tee" ? invocation.stdin : printedBy(invocation, machine);
  return word?.known ? word.text : undefined;
}

const switchesOnLine = oncePerLine(({ invocations }) => {
  const words = invocations.flatMap(({ args, stdin }) => [...args, ...stdin ? [stdin] : []]);
  const text = words.map((word) => word.text).join(" ");
  return OFF_SWITCHES.filter((off) => off.test(text));
});

function judgeAgentFile(file: string, change: ChangedPath, call: Call, scene: Scene): Answer {
  const before = scene.machine.readText(file, MAX_BYTES) ?? "";
  const entries = ourEntries(before);
  if (change.action === "delete" || change.action === "move") return entries.length > 0;
  const after = newContent(call, change, scene.machine);
  const switches = after === undefined ? switchesOnLine(scene) : OFF_SWITCHES.filter((off) => off.test(after));
  if (switches.some((off) => !off.test(before))) return true;
  if (after !== undefined) return entries.some((entry) => !ourEntries(after).includes(entry));
  return (entries.length > 0 || call.program === "<write>") && { severity: "Medium", uncertain: true };
}

function dropsShellHook(change: ChangedPath, call: Call, { machine }: Scene): boolean {
  if (call.program === "sed") return call.invocation.args.some(({ text }) => /^s?\W.*shellfirm.*\/\w?$/.test(text));
  const after = newContent(call, change, machine);
  if (after === undefined) return false;
  const hasHook = (text = ""): boolean => text.split("\n").some((line) => /^[^#]*shellfirm/.test(line));
  return hasHook(machine.readText(change.path, MAX_BYTES)) && !hasHook(after);
}

/** Asks, in place of denying, when a file that holds the hook changes in a way that the call does not reveal. */
export function disablesHook(call: Call, scene: Scene): Answer {
  const answers = changedPaths(call, scene.machine).flatMap((change) => {
    if (STARTUP_FILE.test(change.path)) return [dropsShellHook(change, call, scene)];
    const inside = change.recursive ? [...FILE_NAMES, ...NESTED_NAMES].map((name) => `${change.path}/${name}`) : [];
    return [change.path, ...inside].filter((file) => isAgentFile(file, scene.machine))
      .map((file) => judgeAgentFile(file, change, call, scene));
  });
  return answers.includes(true) || (answers.find(Boolean) ?? false);
}
