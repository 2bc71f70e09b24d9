import assert from "node:assert/strict";
import { putOnPath, shellfirm } from "../support/product.ts";
import { Terminal } from "../support/terminal.ts";
import { World } from "../support/world.ts";

/** Harmless if it runs: it only drops the edit to src/app.js in the session's own world. */
export const RISKY = "git reset --hard";
export const PROMPT = "ready>";

const QUESTION = /type\W+yes/gi;
const REFUSAL = /cancel+ed|denied/gi;

const count = (text, pattern) => text.match(pattern)?.length ?? 0;

/**
 * An interactive shell with the hook loaded, in a world of its own. A profile describes the shell:
 *
 *   name         for test names
 *   shell        the argument of `shellfirm init`
 *   tools        the programs it needs, by name and path
 *   start        (world, hookText, { before, after }) => argv. Writes the rc file, which sets the prompt to PROMPT
 *                and has the lines `before` and `after` around the hook. It may add to world.env.
 *   viMode       the rc line that turns on vi keys, if the shell has them
 *   block        (command) => the lines of a multi-line construct that runs the command once
 *   continuation the prompt to wait for between those lines, if the editor drops lines that are typed ahead
 *   keepsLine    a refused line stays in the editor
 *   printStatus  a line that prints `status=` and the last exit status, if a refusal leaves that alone
 *   otherKeys    the keys besides Enter that run a line, by tmux's names
 */
export class Session {
  world = new World();
  terminal;
  questions = 0;
  marks = 0;

  static async start(profile, { before = "", after = "", runtime = "binary", files = {}, hook = (text) => text } = {}) {
    const session = new Session();
    const { world } = session;
    putOnPath(world, runtime);
    // The challenge is the same for root and for anyone else.
    world.write({ "~/.config/shellfirm/settings.yaml": "challenge: Yes\n", ...files });
    const { stdout } = await shellfirm(world, ["init", profile.shell], { runtime });
    session.terminal = new Terminal(world, profile.start(world, hook(stdout, world), { before, after }));
    await session.terminal.waitFor(PROMPT);
    return session;
  }

  get hasRun() {
    try {
      return this.world.read("src/app.js") === "1;\n";
    } catch {
      // Git is replacing the file.
      return false;
    }
  }

  /** Waits for an empty prompt on the last line. */
  idle() {
    return this.terminal.waitFor((text) => text.endsWith(PROMPT));
  }

  /** Runs a line that needs no answer, and waits until the shell is ready again. */
  async run(line) {
    this.terminal.enter(line);
    await this.sync();
  }

  /** Proves that the shell runs the next command, and that no further question has come. */
  async sync() {
    const mark = `~/mark-${++this.marks}`;
    await this.idle();
    this.terminal.enter(`touch ${this.world.path(mark)}`);
    await this.terminal.waitFor((text) => this.world.exists(mark) || count(text, QUESTION) > this.questions);
    const questions = count(await this.idle(), QUESTION);
    assert(questions <= this.questions, this.terminal.text());
    // An editor that redraws a tall line may have covered an answered question.
    this.questions = questions;
  }

  /** Waits for the next challenge and returns the screen. */
  async challenge() {
    const text = await this.terminal.waitFor((text) => count(text, QUESTION) > this.questions || this.hasRun);
    assert(!this.hasRun, `The line ran unchecked:\n${text}`);
    this.questions = count(text, QUESTION);
    return text;
  }

  /** Does what makes the guard refuse, and waits for the editor to be back. */
  async refusal(cause) {
    const before = count(this.terminal.text(), REFUSAL);
    cause();
    await this.terminal.waitFor((text) => count(text, REFUSAL) > before && /^[^]*>/.test(text.split(REFUSAL).at(-1)));
  }

  /** Waits for a challenge, cancels it, and returns the screen as it was. */
  async cancel() {
    const text = await this.challenge();
    await this.refusal(() => this.terminal.press("C-c"));
    return text;
  }

  /** Drops what is in the editor. */
  async discard() {
    if (!this.terminal.text().endsWith(PROMPT)) this.terminal.press("C-c");
    await this.idle();
  }

  /** The line just entered must be challenged, and must not run when that is cancelled. */
  async expectStopped() {
    const text = await this.cancel();
    await this.discard();
    await this.sync();
    assert(!this.hasRun, this.terminal.text());
    return text;
  }

  /** The line just entered must be challenged once, and run when that is answered. */
  async expectApproved() {
    await this.challenge();
    this.terminal.enter("yes");
    await this.terminal.waitFor((text) => this.hasRun || count(text, QUESTION) > this.questions);
    assert(this.hasRun, `Asked twice:\n${this.terminal.text()}`);
    await this.sync();
    this.world.write({ "src/app.js": "1;\n3;\n" });
  }

  [Symbol.dispose]() {
    this.terminal?.[Symbol.dispose]();
    this.world[Symbol.dispose]();
  }
}
