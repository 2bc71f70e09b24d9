import { quote } from "shell-quote";
import { findTool } from "./product.ts";

export const TMUX = findTool("tmux");
const PATIENCE_MS = 60_000;

/** A real pseudo-terminal, kept by a tmux server of its own. Whatever is typed here must be harmless if it runs. */
export class Terminal {
  socket;

  constructor(world, command, { columns = 80, rows = 40, env = {}, cwd = world.cwd } = {}) {
    this.socket = `${world.root}/tmux-${crypto.randomUUID().slice(0, 8)}`;
    const variables = Object.entries({ TERM: "xterm-256color", ...world.env, ...env }).map((pair) => pair.join("="));
    const start = `exec ${quote(["env", "-i", ...variables, ...command])}`;
    const size = ["-x", String(columns), "-y", String(rows)];
    this.tmux(
      "-f",
      "/dev/null",
      "set",
      "-g",
      "remain-on-exit",
      "on",
      ";",
      "new-session",
      "-d",
      ...size,
      "-c",
      cwd,
      start,
    );
  }

  tmux(...args) {
    const env = { LANG: "C.UTF-8", SHELL: "/bin/sh", PATH: "/usr/bin:/bin" };
    const result = new Deno.Command(TMUX!, { args: ["-S", this.socket, ...args], env, clearEnv: true }).outputSync();
    if (!result.success) throw new Error(`tmux ${args[0]}: ${new TextDecoder().decode(result.stderr)}`);
    return new TextDecoder().decode(result.stdout);
  }

  type(text) {
    this.tmux("send-keys", "-H", ...[...new TextEncoder().encode(text)].map((byte) => byte.toString(16)));
  }

  /** Keys by tmux's names, such as Enter, C-c or Escape. */
  press(...keys) {
    this.tmux("send-keys", ...keys);
  }

  enter(text) {
    this.type(`${text}\r`);
  }

  paste(text) {
    this.tmux("set-buffer", "--", text, ";", "paste-buffer", "-p");
  }

  /** The screen and its scrollback, with wrapped lines joined. */
  text() {
    return this.tmux("capture-pane", "-p", "-J", "-S", "-").trimEnd();
  }

  /** Waits for a string, a pattern or a condition on the text, and returns the text. */
  async waitFor(expected) {
    const holds = typeof expected === "function"
      ? expected
      : (text) => typeof expected === "string" ? text.includes(expected) : expected.test(text);
    for (const end = Date.now() + PATIENCE_MS;;) {
      const text = this.text();
      if (holds(text)) return text;
      if (Date.now() > end) throw new Error(`The terminal never showed ${expected}:\n${text}`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }

  [Symbol.dispose]() {
    this.tmux("kill-server");
  }
}
