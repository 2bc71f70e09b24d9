import * as esbuild from "esbuild";
import { dirname } from "pathe";
import { BUNDLE, inProject, ROOT } from "./project.ts";

/** Split into chunks, so that a subcommand loads only its own code. */
export async function bundle(): Promise<void> {
  Deno.mkdirSync(dirname(BUNDLE), { recursive: true });
  Deno.removeSync(dirname(BUNDLE), { recursive: true });
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [inProject("src/main.ts")],
    outdir: dirname(BUNDLE),
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    // The browser builds of our libraries are the ones without CommonJS requires of node: modules.
    platform: "browser",
    mainFields: ["module", "main"],
    // The V8 of Deno 1.41, which offline builds use.
    target: "chrome121",
    external: ["node:*"],
    logLevel: "warning",
  });
  await esbuild.stop();
}
