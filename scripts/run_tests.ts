// Builds, then runs the tests. usage: scripts/task test [--no-build] [deno test's arguments]
import { inProject, runAttached } from "./lib/project.ts";

const args = Deno.args.filter((arg) => arg !== "--no-build");
const prepare = args.length === Deno.args.length ? "scripts/build.ts" : "scripts/generate.ts";
const deno = (...words: string[]): Promise<number> => runAttached(Deno.execPath(), words);

Deno.exit(
  await deno("run", "-q", "-A", inProject(prepare)) || await deno("test", "-A", "--no-check", "--parallel", ...args),
);
