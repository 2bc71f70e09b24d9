// This runs before every command, so it loads no library and nothing of the engine.
import { routineFolders } from "./catalog/shortcut.ts";
import { locations, ORGANISATION_POLICY, POLICY_NAME } from "./config/locations.ts";
import { host, IS_WINDOWS } from "./machine/host.ts";

const MAX_GLANCED_BYTES = 2 ** 16;

/** Not by `stat`, whose dates make the runtime load its time zones. */
function exists(path: string): boolean {
  return host.realPath(path) !== undefined;
}

function* policyFilesOver(folder: string): Iterable<string> {
  for (const start of new Set([folder, host.realPath(folder) ?? folder])) {
    for (let end = start.length; end >= 0; end = end > 0 ? start.lastIndexOf("/", end - 1) : -1) {
      yield `${start.slice(0, end)}/${POLICY_NAME}`;
    }
  }
}

/** The files that may hold checks of the user's or the team's own, or undefined if the settings need a full reading. */
function ruleFiles(folders: string[]): string[] | undefined {
  const paths = locations(host);
  const files = [ORGANISATION_POLICY, ...folders.flatMap((folder) => [...policyFilesOver(folder)])].filter(exists);
  if (!paths || !exists(paths.folder)) return files;
  const settings = exists(paths.settings) ? host.readText(paths.settings, MAX_GLANCED_BYTES) : "";
  // LLM review also sees the commands that no check matches.
  if (settings === undefined || /llm_review(?!: false)/.test(settings)) return undefined;
  const checks = exists(paths.checks) ? [...host.list(paths.checks)] : [];
  return [...files, ...checks.map(({ name }) => `${paths.checks}/${name}`)];
}

/** Whether it is plain, without the engine, that no check of any kind matches a line of Bash. */
export async function isRoutineLine(text: string, cwd = host.realPath(".")): Promise<boolean> {
  const folders = cwd?.startsWith("/") && !cwd.includes("/..") && !IS_WINDOWS ? routineFolders(text, cwd) : undefined;
  const files = folders && ruleFiles(folders);
  if (!files || files.length === 0) return files !== undefined;
  const { mayHaveCheckFor } = await import("./config/custom/glance.ts");
  return files.every((file) => !mayHaveCheckFor(host.readText(file, MAX_GLANCED_BYTES), text));
}
