import { customCheckFiles, loadConfig } from "../../config/config.ts";
import { exactText, saveSettings, UnusableFile } from "../../config/edit.ts";
import { locations } from "../../config/locations.ts";
import { loadPolicies } from "../../config/policy/discovery.ts";
import { allWarnings } from "../../config/validation.ts";
import type { Machine } from "../../machine/machine.ts";
import { writeFileAtomically } from "../../machine/write_file.ts";
import { changedFiles, type Draft, type Workspace } from "./draft.ts";

/** A file that cannot be read counts as empty; its warning keeps it from being written. */
function readableText(file: string): string {
  try {
    return exactText(file);
  } catch (error) {
    if (error instanceof UnusableFile) return "";
    throw error;
  }
}

export async function loadWorkspace(machine: Machine, cwd: string | undefined): Promise<Workspace> {
  const paths = locations(machine);
  if (!paths) throw new UnusableFile("there is no home folder to keep settings in; set HOME");
  const { settings: file, checks: checksFolder } = paths;
  // The texts come first: an edit made while the rest loads is then noticed when saving.
  const settingsText = readableText(file);
  const checkFiles = Object.fromEntries(
    customCheckFiles(machine, checksFolder).map((each) => [each, readableText(each)]),
  );
  const config = await loadConfig(machine);
  const policies = await loadPolicies(machine, cwd);
  return {
    saved: { settings: config.settings, checkFiles },
    settingsFile: file,
    settingsText,
    settingsAsRead: config.settings,
    checksFolder,
    policies,
    warnings: allWarnings(config, policies),
    home: machine.home,
  };
}

/** Writes the changed files, unless one of them is no longer as it was read. The workspace follows each write. */
export function saveDraft(workspace: Workspace, draft: Draft): string[] {
  const files = changedFiles(workspace, draft);
  const textAsRead = (file: string): string =>
    file === workspace.settingsFile ? workspace.settingsText : workspace.saved.checkFiles[file] ?? "";
  const outdated = files.find((file) => exactText(file) !== textAsRead(file));
  if (outdated) {
    throw new UnusableFile(`${outdated} has changed since it was read. Nothing was saved; r reads it again`);
  }
  for (const file of files) {
    const { saved } = workspace;
    if (file === workspace.settingsFile) {
      saveSettings(saved.settings, draft.settings);
      workspace.settingsText = exactText(file);
      workspace.saved = { ...saved, settings: draft.settings };
    } else {
      writeFileAtomically(file, draft.checkFiles[file]);
      workspace.saved = { ...saved, checkFiles: { ...saved.checkFiles, [file]: draft.checkFiles[file] } };
    }
  }
  return files;
}
