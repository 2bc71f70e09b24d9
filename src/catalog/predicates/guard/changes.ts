import { basename, dirname } from "pathe";
import { type Target, targetsOf } from "../../../impact/targets.ts";
import type { Machine } from "../../../machine/machine.ts";
import { globTest } from "../../../shell/glob_pattern.ts";
import { absolutePath } from "../../../shell/paths.ts";
import type { Call } from "../../call.ts";

export interface ChangedPath extends Target {
  path: string;
}

const IN_PLACE_EDITORS = ["yq", "perl", "ruby"];
const MAX_ENTRIES = 1000;
const known = new WeakMap<Call["invocation"], ChangedPath[]>();

function editedInPlace({ program, invocation: { args } }: Call): Target[] {
  if (!IN_PLACE_EDITORS.includes(program) || !args.some(({ text }) => /^(-[0-9plna]*i|--in-?place)/.test(text))) {
    return [];
  }
  return args.map((word) => ({ action: "edit", word }));
}

function filesMatching(pattern: string, machine: Machine): string[] {
  const [folder, test, found] = [dirname(pattern), globTest(basename(pattern)), [] as string[]];
  let seen = 0;
  for (const { name } of machine.list(folder)) {
    if (++seen > MAX_ENTRIES) break;
    if (test(name) && (name[0] !== "." || basename(pattern)[0] === ".")) found.push(`${folder}/${name}`);
  }
  return found;
}

/** The paths on this machine that a call changes: as written, as a pattern matches them, and behind any link. */
export function changedPaths(call: Call, machine: Machine): ChangedPath[] {
  const { invocation } = call;
  if (invocation.place !== "here") return [];
  const changes = known.get(invocation) ?? [...targetsOf(call, machine), ...editedInPlace(call)].flatMap((target) => {
    const written = absolutePath(target.word.text.replace(/^~(?=\/)/, () => machine.home ?? "~"), invocation.cwd);
    if (written === undefined) return [];
    const paths = [written, ...target.word.glob ? filesMatching(written, machine) : []];
    const isFollowed = target.action === "edit" || target.action === "overwrite";
    const real = isFollowed ? machine.realPath(written) : undefined;
    return [...paths, ...real && real !== written ? [real] : []].map((path) => ({ ...target, path }));
  });
  known.set(invocation, changes);
  return changes;
}
