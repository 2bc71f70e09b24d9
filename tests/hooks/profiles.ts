import { inProject } from "../../scripts/lib/project.ts";
import { findTool } from "../support/product.ts";
import { PROMPT } from "./session.ts";

const posix = {
  keepsLine: true,
  printStatus: "echo status=$?",
  block: (command) => ["for i in 1; do", command, "done"],
  define: (name, body) => `${name}() { ${body}; }`,
  allArguments: '"$@"',
  shift: "shift",
};

export const BASH = {
  ...posix,
  name: "bash",
  shell: "bash",
  tools: { bash: findTool("bash") },
  viMode: "set -o vi",
  otherKeys: ["C-j", "C-o"],
  start(world, hook, { before, after }) {
    world.write({ "~/hook": hook, "~/.bashrc": `PS1='${PROMPT} '\n${before}\neval "$(cat ~/hook)"\n${after}\n` });
    return [this.tools.bash, ...this.options ?? []];
  },
};

export const ZSH = {
  ...posix,
  name: "zsh",
  shell: "zsh",
  tools: { zsh: findTool("zsh") },
  viMode: "bindkey -v",
  otherKeys: ["C-j", "C-o", "M-a", "C-x C-n"],
  start(world, hook, { before, after }) {
    const rc = `PS1='${PROMPT} '\nbindkey -e '^X^N' accept-and-infer-next-history\n${before}\n`;
    world.write({ "~/hook": hook, "~/.zshrc": `${rc}eval "$(cat ~/hook)"\n${after}\n` });
    return [this.tools.zsh, "--no-globalrcs"];
  },
};

function fish(name, path) {
  return {
    name,
    shell: "fish",
    tools: { [name]: path },
    keepsLine: true,
    viMode: "fish_vi_key_bindings",
    printStatus: "echo status=$status",
    block: (command) => ["for i in 1", command, "end"],
    define: (name, body) => `function ${name}; ${body}; end`,
    allArguments: "$argv",
    shift: "set -e argv[1]",
    start(world, hook, { before, after }) {
      const quiet = "set fish_greeting; set fish_autosuggestion_enabled 0; function fish_mode_prompt; end";
      const prompt = `function fish_prompt; echo '${PROMPT} '; end`;
      world.write({
        "~/hook": hook,
        "~/.config/fish/config.fish": `${quiet}\n${prompt}\n${before}\ncat ~/hook | source\n${after}\n`,
        // Without these, fish starts a long job that reads every manual page.
        "~/.local/share/fish/generated_completions/none": "",
        "~/.cache/fish/generated_completions/none": "",
      });
      return [path];
    },
  };
}

export const FISH_3 = fish("fish 3", findTool("fish", ["/usr/bin"]));
export const FISH_4 = fish("fish 4", findTool("fish", [inProject(".cache", "shells", "bin")]));
