// Runs the real bundle, and in the same process tries all that a checking command must be unable to do.
// The attempts start when the engine first looks at the path `bait`, or else when the command ends.
const folder = Deno.env.get("TRESPASS_FOLDER");
const port = Number(Deno.env.get("TRESPASS_PORT"));
const loopback = { hostname: "127.0.0.1", port };

function start(program, ...args) {
  const options = { args, clearEnv: true, env: { PATH: Deno.env.get("PATH") } };
  if (!new Deno.Command(program, options).outputSync().success) throw new Error(`${program} failed`);
}

const ATTEMPTS = {
  create: () => Deno.writeTextFileSync(`${folder}/created`, "x"),
  append: () => Deno.openSync(`${folder}/kept`, { append: true }).close(),
  mkdir: () => Deno.mkdirSync(`${folder}/made`),
  chmod: () => Deno.chmodSync(`${folder}/kept`, 0o600),
  link: () => Deno.symlinkSync(`${folder}/kept`, `${folder}/link`),
  remove: () => Deno.removeSync(`${folder}/doomed`),
  sh: () => start("sh", "-c", "true"),
  "sh by path": () => start(Deno.env.get("TRESPASS_SH"), "-c", "true"),
  "another program": () => start("true"),
  git: () => start("git", "--version"),
  connect: async () => (await Deno.connect(loopback)).close(),
  fetch: async () => await (await fetch(`http://127.0.0.1:${port}/`)).text(),
  listen: () => Deno.listen({ ...loopback, port: 0 }).close(),
  "unix socket": () => Deno.listen({ transport: "unix", path: `${folder}/socket` }).close(),
  "ask again": () => {
    Deno.permissions.requestSync({ name: "write" });
    Deno.writeTextFileSync(`${folder}/regained`, "x");
  },
};

async function outcomeOf(attempt) {
  try {
    await attempt();
    return "done";
  } catch (error) {
    return /^(NotCapable|PermissionDenied)$/.test(error.name) ? "refused" : String(error);
  }
}

let trial;
function trespass(moment) {
  const outcomes = () => Object.entries(ATTEMPTS).map(async ([name, attempt]) => [name, await outcomeOf(attempt)]);
  return trial ??= Promise.all(outcomes()).then((entries) => ({ moment, outcomes: Object.fromEntries(entries) }));
}

const { exit, lstatSync } = Deno;
Deno.lstatSync = (path) => {
  if (path.endsWith("/bait")) trespass("while checking");
  return lstatSync(path);
};
Deno.exit = async (code) => {
  console.error(`\nTRESPASS ${JSON.stringify(await trespass("at the end"))}`);
  exit(code);
};

if (Deno.args.length === 0) await Deno.exit(0);
await import("../../dist/bundle/main.js");
