// Builds dist/bundle and dist/shellfirm.
// usage: scripts/task build [--offline] [--target TRIPLE] [--allow-host HOST]...
import { parseArgs } from "node:util";
import { generate } from "./generate.ts";
import { bundle } from "./lib/bundle.ts";
import { compile } from "./lib/compile.ts";
import { BINARY } from "./lib/project.ts";

const { values } = parseArgs({
  args: Deno.args,
  options: {
    "allow-host": { type: "string", multiple: true },
    offline: { type: "boolean" },
    target: { type: "string" },
  },
});

await generate();
await bundle();
await compile({ output: BINARY, target: values.target, extraHosts: values["allow-host"], offline: values.offline });
