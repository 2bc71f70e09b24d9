// Times a typed line, from Enter to the next prompt, with no hook, with ours, and with another shellfirm's.
// usage: deno run -A tests/hooks/measure_lag.ts [PATH_OF_ANOTHER_SHELLFIRM]
import { dirname } from "pathe";
import { quote } from "shell-quote";
import { BASH, FISH_3, FISH_4, ZSH } from "./profiles.ts";
import { PROMPT } from "./session.ts";
import { World } from "../support/world.ts";
import { BINARY } from "../../scripts/lib/project.ts";

const ROUNDS = 50;
const LINES = { routine: "echo hello", quoted: "echo 'hello'" };

/** An interactive shell behind `script`, whose pipes add far less delay than polling a screen would. */
class TimedShell {
  private readonly world = new World();
  private readonly child: Deno.ChildProcess;
  private readonly keys: WritableStreamDefaultWriter<Uint8Array>;
  private readonly screen: ReadableStreamDefaultReader<string>;

  constructor(profile, guard: string | undefined) {
    const { world } = this;
    const env = { ...world.env, TERM: "xterm-256color", PATH: `${dirname(guard ?? BINARY)}:${world.env.PATH}` };
    const options = { env, clearEnv: true, cwd: world.cwd };
    const hook = guard && new Deno.Command(guard, { args: ["init", profile.shell], ...options }).outputSync().stdout;
    const shell = profile.start(world, hook ? new TextDecoder().decode(hook) : "", { before: "", after: "" });
    const args = ["-qfc", `stty cols 80 rows 24; exec ${quote(shell)}`, "/dev/null"];
    this.child = new Deno.Command("script", { args, ...options, stdin: "piped", stdout: "piped" }).spawn();
    this.keys = this.child.stdin.getWriter();
    this.screen = this.child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  }

  async until(expected: RegExp): Promise<void> {
    for (let text = ""; !expected.test(text);) {
      const { value } = await this.screen.read();
      if (value === undefined) throw new Error(`The shell ended after: ${text}`);
      // Fish 4 waits for the terminal to say what it is.
      if (value.includes("\x1b[0c")) await this.send("\x1b[?62c");
      text += value;
    }
  }

  async time(line: string): Promise<number> {
    await this.send(line);
    await new Promise((resolve) => setTimeout(resolve, 15));
    const start = performance.now();
    await this.send("\r");
    await this.until(new RegExp(`(?<![ '])hello\\r\\n[^]*${PROMPT}`));
    return performance.now() - start;
  }

  async close(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.child.status;
    this.world[Symbol.dispose]();
  }

  private send(text: string): Promise<void> {
    return this.keys.write(new TextEncoder().encode(text));
  }
}

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1];

for (const profile of [BASH, ZSH, FISH_3, FISH_4]) {
  const shells = [undefined, BINARY, ...Deno.args].map((guard) => new TimedShell(profile, guard));
  for (const shell of shells) await shell.until(new RegExp(PROMPT));
  for (const [kind, line] of Object.entries(LINES)) {
    const times = shells.map((): number[] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, shell] of shells.entries()) times[at].push(await shell.time(line));
    }
    const [bare, ...hooked] = times.map(median);
    const [ours, other] = hooked.map((time) => time - bare);
    const beside = other ? `, other +${other.toFixed(1)} ms, ratio ${(ours / other).toFixed(2)}` : "";
    console.log(`${profile.name}, ${kind}: no hook ${bare.toFixed(1)} ms, ours +${ours.toFixed(1)} ms${beside}`);
  }
  for (const shell of shells) await shell.close();
}
