import { archiveName, SUMMARY, TARGETS } from "./targets.ts";

/** A formula for the archives that `sums`, the text of SHA256SUMS, lists. */
export function formula(sums: string, version: string, releaseUrl: string): string {
  const hashes = new Map(sums.trim().split("\n").map((line) => line.split("  ").reverse() as [string, string]));
  const systems = Object.entries({ darwin: "macos", linux: "linux" }).flatMap(([os, system]) => {
    const blocks = TARGETS.filter((target) => target.os === os && hashes.has(archiveName(target, version))).flatMap((
      target,
    ) => [
      `    on_${target.cpu === "x64" ? "intel" : "arm"} do`,
      `      url "${releaseUrl}/${archiveName(target, version)}"`,
      `      sha256 "${hashes.get(archiveName(target, version))}"`,
      "    end",
    ]);
    return blocks.length > 0 ? [`  on_${system} do`, ...blocks, "  end", ""] : [];
  });
  return `class Shellfirm < Formula
  desc "${SUMMARY}"
  homepage "${releaseUrl.replace(/\/releases\/.*/, "")}"
  version "${version}"
  license "Apache-2.0"

${systems.join("\n")}
  def install
    bin.install "shellfirm"
    bash_completion.install "completions/shellfirm.bash" => "shellfirm"
    zsh_completion.install "completions/_shellfirm"
    fish_completion.install "completions/shellfirm.fish"
  end

  test do
    assert_match "git:reset", shell_output("#{bin}/shellfirm check -c 'git reset --hard' 2>&1")
  end
end
`;
}
