import { elvishString, escapedString, fishString, posixWord, powerShellString } from "./quoting.ts";

export interface Shell {
  name: string;
  hookFile: string;
  quote(text: string): string;
}

export const SHELLS: Shell[] = [
  { name: "bash", hookFile: "hook.bash", quote: posixWord },
  { name: "zsh", hookFile: "hook.zsh", quote: posixWord },
  { name: "fish", hookFile: "hook.fish", quote: fishString },
  { name: "nushell", hookFile: "hook.nu", quote: escapedString },
  { name: "powershell", hookFile: "hook.ps1", quote: powerShellString },
  { name: "elvish", hookFile: "hook.elv", quote: elvishString },
  { name: "xonsh", hookFile: "hook.xsh", quote: escapedString },
  { name: "oils", hookFile: "hook.osh", quote: posixWord },
];
