export interface Target {
  triple: string;
  /** As npm names them. */
  os: "linux" | "darwin" | "win32";
  cpu: "x64" | "arm64";
}

export const TARGETS: Target[] = [
  { triple: "x86_64-unknown-linux-gnu", os: "linux", cpu: "x64" },
  { triple: "aarch64-unknown-linux-gnu", os: "linux", cpu: "arm64" },
  { triple: "x86_64-apple-darwin", os: "darwin", cpu: "x64" },
  { triple: "aarch64-apple-darwin", os: "darwin", cpu: "arm64" },
  { triple: "x86_64-pc-windows-msvc", os: "win32", cpu: "x64" },
];

export const SUMMARY = "Stops a destructive shell command before it runs";

export function binaryName({ os }: Target): string {
  return os === "win32" ? "shellfirm.exe" : "shellfirm";
}

export function archiveName({ triple }: Target, version: string): string {
  return `shellfirm-${version}-${triple}.tar.gz`;
}
