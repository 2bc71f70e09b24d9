// Runs shellfirm from source, in the caller's directory and with the binary's permissions.
import { generate } from "./generate.ts";
import { bundle } from "./lib/bundle.ts";
import { runBundleArgs } from "./lib/permission_flags.ts";
import { BUNDLE, runAttached } from "./lib/project.ts";

await generate();
await bundle();
const cwd = Deno.env.get("INIT_CWD");
Deno.exit(await runAttached(Deno.execPath(), [...runBundleArgs(BUNDLE), ...Deno.args], { cwd }));
