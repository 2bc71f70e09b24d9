/** Options with which a program changes directory by itself. Each value starts from the one before. */
export const FOLDER_OPTIONS: Record<string, string[]> = {
  git: ["-C", "--work-tree", "--git-dir"],
  make: ["-C", "--directory"],
  terraform: ["-chdir"],
  tofu: ["-chdir"],
  npm: ["--prefix"],
  pnpm: ["-C", "--dir"],
  yarn: ["--cwd"],
};
