// Prints what the binary needs for each shape at 0.1 and 1 MiB, beyond what it needs for a short command.
// usage: deno run -A tests/robustness/measure_growth.ts [SHAPE]...   (needs GNU time)
import { RUNTIMES, shellfirm } from "../support/product.ts";
import { World } from "../support/world.ts";
import { SHAPES, subjectOf } from "./shapes.ts";

using world = new World();

async function cost({ text, dialect = "bash" }) {
  const launch = ["time", "-f", "%U %S %M", ...RUNTIMES.binary];
  const { stderr } = await shellfirm(world, ["check", "--stdin", "--shell", dialect], { launch, stdin: text });
  const [user, system, kilobytes] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { seconds: user + system, megabytes: kilobytes / 1024, isJudged: !stderr.includes("shell:input_limit") };
}

const base = await cost({ text: "git stash clear" });
for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(SHAPES)) {
  const columns = [];
  for (const length of [2 ** 20 / 10, 2 ** 20]) {
    const { seconds, megabytes, isJudged } = await cost(subjectOf(name, Math.round(length)));
    const figures = `${(seconds - base.seconds).toFixed(2)} s ${
      (megabytes - base.megabytes).toFixed(0).padStart(4)
    } MB`;
    columns.push((isJudged ? figures : `limit, ${figures}`).padStart(24));
  }
  console.log(name.padEnd(22), ...columns);
}
