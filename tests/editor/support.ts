import { press } from "../../src/terminal/editor/input.ts";
import { lookFor } from "../../src/terminal/editor/look.ts";
import { render } from "../../src/terminal/editor/render.ts";
import { initialState } from "../../src/terminal/editor/state.ts";
import { loadWorkspace } from "../../src/terminal/editor/storage.ts";
import { trialOutcome } from "../../src/terminal/editor/trial.ts";

export const SETTINGS = "~/.config/shellfirm/settings.yaml";
export const CHECKS = "~/.config/shellfirm/checks/acme.yaml";

export const POLICY = `version: 1
required: [git:reset]
deny: [git:force_push]
overrides:
  - { id: git:force_checkout, challenge: Yes, on_branches: [main] }
context:
  protected_branches: [trunk]
checks:
  - { id: team:wipe, test: wipe-staging, description: Empties staging. }
`;

export const ACME = `# Rules for acmectl
- id: acme:purge
  test: 'acmectl\\s+purge' # any spacing
  description: Erases a tenant.
  owner: platform
  examples:
    stop: [acmectl purge]

# Structured
- id: acme:drop
  match: { program: acmectl, subcommand: drop }
  description: Drops a table.
  severity: high
`;

export function withoutPaint(text) {
  // deno-lint-ignore no-control-regex
  return text.replace(/\x1b\[[\d;]*m/g, "");
}

/** The editor without a terminal, on a world's files. It writes nothing. */
export class Driver {
  size = { columns: 80, rows: 24 };

  constructor(readonly world, readonly state) {}

  static async open(world) {
    return new Driver(world, initialState(await loadWorkspace(world.machine, world.cwd)));
  }

  get settings() {
    return this.state.draft.settings;
  }

  checkFile(name = CHECKS) {
    return this.state.draft.checkFiles[this.world.path(name)];
  }

  press(...keys) {
    for (const key of keys) press(this.state, key, this.size);
    return this;
  }

  /** Replaces the text in the open field. */
  type(text) {
    return this.press("Ctrl-U", { pasted: text });
  }

  /** Selects a row by searching for it. */
  find(text) {
    return this.press("/").type(text).press("Enter", "Esc");
  }

  /** Selects a row of the form or of a menu. */
  goTo(label) {
    this.press("Home");
    for (let steps = 0; !this.selected().startsWith(label); steps++) {
      if (steps > 30) throw new Error(`No row ${label}:\n${this.screen()}`);
      this.press("Down");
    }
    return this;
  }

  fill(label, text) {
    return this.goTo(label).press("Enter").type(text).press("Enter");
  }

  view(env = this.world.env) {
    return render(this.state, this.size, lookFor((name) => env[name]));
  }

  screen() {
    return withoutPaint(this.view().lines.join("\n"));
  }

  selected() {
    return /^> (.*)$/m.exec(this.screen())![1].trim().replace(/ {2,}/g, " | ");
  }

  async trial() {
    return (await trialOutcome(this.state, this.world.machine, this.world.cwd)).map(({ text }) => text).join("\n");
  }
}
