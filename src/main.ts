import { runCommandLine } from "./cli/dispatch.ts";

Deno.exit(await runCommandLine(Deno.args));
