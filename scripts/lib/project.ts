import { fileURLToPath } from "node:url";
import { dirname, join } from "pathe";

export const ROOT: string = join(fileURLToPath(import.meta.url), "../../..");

export function inProject(...parts: string[]): string {
  return join(ROOT, ...parts);
}

export const BINARY: string = inProject("dist", Deno.build.os === "windows" ? "shellfirm.exe" : "shellfirm");
export const BUNDLE: string = inProject("dist/bundle/main.js");

export function filesIn(folder: string): string[] {
  return [...Deno.readDirSync(inProject(folder))].filter((entry) => entry.isFile).map((entry) => entry.name).sort();
}

/** Paths from the project's root. */
export function filesBelow(folder: string): string[] {
  return [...Deno.readDirSync(inProject(folder))]
    .flatMap(({ name, isDirectory }) => isDirectory ? filesBelow(`${folder}/${name}`) : [`${folder}/${name}`]).sort();
}

export function writeProjectFile(path: string, text: string): void {
  Deno.mkdirSync(dirname(inProject(path)), { recursive: true });
  Deno.writeTextFileSync(inProject(path), text);
}

/** Runs a program on our own terminal and returns its exit code. */
export async function runAttached(program: string, args: string[], options: Deno.CommandOptions = {}): Promise<number> {
  return (await new Deno.Command(program, { args, ...options }).spawn().status).code;
}

/** Runs a program and returns what it printed. */
export async function mustRun(program: string, args: string[]): Promise<string> {
  const { success, stdout } = await new Deno.Command(program, { args, stderr: "inherit" }).output();
  if (!success) throw new Error(`${program} ${args.join(" ")} failed`);
  return new TextDecoder().decode(stdout);
}
