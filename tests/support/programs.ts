// A parallel test may fork while this process has a file open for writing, and Linux then refuses to run that file
// ("Text file busy"). So every program that a test will start is written by another process.

export function copyProgram(from, to) {
  const { success, stderr } = new Deno.Command("install", { args: ["-m", "755", from, to] }).outputSync();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
}

export function writeScript(path, body) {
  const draft = `${path}.draft`;
  Deno.writeTextFileSync(draft, `#!/bin/sh\n${body}\n`);
  copyProgram(draft, path);
  Deno.removeSync(draft);
}
