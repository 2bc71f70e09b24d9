export interface Edit {
  before: string;
  after: string;
  everywhere: boolean;
}

export interface PatchedFile {
  path: string;
  content?: string;
  edits?: Edit[];
}

/** The text after the edits, or undefined if one does not fit exactly: the tool may still find a place for it. */
export function applyEdits(text: string, edits: Edit[]): string | undefined {
  for (const { before, after, everywhere } of edits) {
    const parts = before === "" && text === "" ? ["", ""] : before === "" ? [] : text.split(before);
    if (parts.length < 2 || (parts.length > 2 && !everywhere)) return undefined;
    text = parts.join(after);
  }
  return text;
}

/** One side of a hunk: its lines without those that carry the other side's mark. */
function sideOf(hunk: string, otherMark: string): string {
  const lines = hunk.split("\n").filter((line) => line !== "" && !line.startsWith("***") && line[0] !== otherMark);
  return lines.map((line) => line.slice(1)).join("\n");
}

/** The files named in the `*** Begin Patch` format of OpenAI's models. */
export function patchedFiles(patch: string): PatchedFile[] {
  const [, ...parts] = patch.replaceAll("\r\n", "\n").split(
    /^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to):(.*)/m,
  );
  const files: PatchedFile[] = [];
  for (let at = 0; at < parts.length; at += 3) {
    const [verb, path, body] = [parts[at], parts[at + 1].trim(), parts[at + 2]];
    if (verb === "Add File") files.push({ path, content: sideOf(body, "-") });
    else if (verb !== "Update File" || parts[at + 3] === "Move to") files.push({ path });
    else {
      const hunks = body.split(/^@@.*/m).filter((hunk) => hunk.trim() !== "");
      const edits = hunks.map((hunk) => ({ before: sideOf(hunk, "+"), after: sideOf(hunk, "-"), everywhere: false }));
      files.push({ path, edits });
    }
  }
  return files;
}
