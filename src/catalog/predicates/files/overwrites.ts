import { lossOf } from "../../../impact/loss/judge.ts";
import { lineHistory } from "../../../impact/loss/line_history.ts";
import { gravest, type Loss, nothing } from "../../../impact/loss/loss.ts";
import { controlsAccess, isInSystemArea, isPrecious } from "../../../impact/loss/names.ts";
import { programTargets, redirectTargets, type Target } from "../../../impact/targets.ts";
import type { Invocation, Word } from "../../../shell/invocation.ts";
import { absolutePath } from "../../../shell/paths.ts";
import type { Call } from "../../call.ts";
import type { Answer, Predicate, Scene } from "../../finding.ts";
import { evidenceOf } from "./evidence.ts";

/** Devices and kernel settings are not files with content to lose; other checks know them. */
const SPECIAL = /^\/(dev|proc|sys)\/|^nul$/i;
const SERVICE_DATA = /^\/(var\/(lib|log|www)|srv)\//;

async function replacedContent(word: Word, invocation: Invocation, empties: boolean, scene: Scene): Promise<Loss> {
  const path = absolutePath(word.text, invocation.cwd) ?? word.text;
  const { absentFile, cwd } = invocation;
  if (absentFile && (absolutePath(absentFile, cwd) ?? absentFile) === path) {
    return nothing("it is written only if it is missing");
  }
  if (lineHistory(scene).keepsCopyOf(path, invocation)) return nothing("the line has saved its content");
  if (word.sources?.some(({ program }) => program === "date")) return nothing("its name has the time in it");
  const isVisible = invocation.place === "here" && word.known && !word.glob;
  // A write goes through a link, unlike a delete.
  const real = isVisible ? scene.machine.realPath(path) : undefined;
  if (real && scene.machine.stat(real)?.size === 0) return nothing("it is empty");
  const isDear = controlsAccess(path) || (isPrecious(path) && (!isVisible || SERVICE_DATA.test(path)));
  if (isVisible && !real && !isDear && !(empties && SERVICE_DATA.test(path))) return nothing("it does not exist");
  const loss = await lossOf(real ? { ...word, text: real } : word, invocation, false, scene);
  // Most writes make a new file, so one that cannot be looked at needs a name that says otherwise.
  const isTelling = isDear || (empties && (word.known || word.sources !== undefined)) ||
    (isInSystemArea(path) && /^\/etc\/[^/]+$/.test(path));
  return loss.unseen && !isTelling ? nothing("nothing says that it exists") : loss;
}

async function overwritten(targets: Target[], { invocation }: Call, empties: boolean, scene: Scene): Promise<Answer> {
  const losses: Loss[] = [];
  for (const { action, word } of targets) {
    if (action === "overwrite" && !SPECIAL.test(word.text)) {
      losses.push(await replacedContent(word, invocation, empties, scene));
    }
  }
  if (losses.length === 0) return false;
  const loss = gravest(losses);
  if (loss.grade === "nothing") return { waived: loss.subject };
  const evidence = evidenceOf(loss, empties ? "Empties" : "Overwrites");
  const isGraver = loss.grade === "unsaved" && (loss.precious || (empties && !loss.tally?.allRecent));
  return isGraver ? { ...evidence, severity: "High", agentSeverity: undefined } : evidence;
}

function writesNothing({ program, args, isWrapper }: Invocation): boolean {
  if (isWrapper) return false;
  const texts = args.map(({ text }) => text);
  return /^(|:|true)$/.test(program) ||
    (/^(echo|printf)$/.test(program) && texts.every((text) => /^(-n)?$/.test(text))) ||
    (/^(cat|cp)$/.test(program) && texts[0] === "/dev/null");
}

export const redirectOverwrites: Predicate = (call, scene) => {
  const { invocation } = call;
  if (invocation.redirects.length === 0) return false;
  // `sort f > f` empties the file before it is read.
  const readsItself = invocation.redirects.some(({ kind, target }) =>
    kind === "write" && /^(sort|sed|awk|grep|jq|cat|uniq|head|tail|cut|tr)$/.test(invocation.program) &&
    [...invocation.args, invocation.stdinFile].some((word) => word?.text === target.text)
  );
  return overwritten(redirectTargets(call), call, readsItself || writesNothing(invocation), scene);
};

export const programOverwrites: Predicate = (call, scene) =>
  overwritten(
    programTargets(call, scene.machine),
    call,
    call.program === "truncate" || writesNothing(call.invocation),
    scene,
  );
