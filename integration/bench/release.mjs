// Builds the programs of an earlier release from this repository's history, to measure against.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repoRoot } from "../browser/support/index.js";

/** The folder of a release's two programs, which are built once. Undefined where git does not have its commit. */
export function programsOf(version) {
  const programs = join(repoRoot, "bin", "releases", version);
  if (existsSync(programs)) return programs;

  const released = readFileSync(join(repoRoot, "integration/release/testdata/released.txt"), "utf8");
  const [, commit] = released
    .split("\n")
    .map((line) => line.split(" "))
    .find(([number]) => number === version);
  if (spawnSync("git", ["cat-file", "-e", commit], { cwd: repoRoot }).status !== 0) return undefined;

  console.error(`Building ${version} into ${programs}`);
  // Outside the checkout, so that it has the packages of its own lock file and no linter finds it.
  const source = mkdtempSync(join(tmpdir(), "gauvendi-release-"));
  try {
    execFileSync("git", ["archive", "--output", join(source, "source.tar"), commit], { cwd: repoRoot });
    execFileSync("tar", ["-xf", "source.tar"], { cwd: source });
    execFileSync("make", ["build"], { cwd: source });
    // An interrupted copy must not pass for the programs.
    cpSync(join(source, "bin"), `${programs}.partial`, { recursive: true });
    renameSync(`${programs}.partial`, programs);
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
  return programs;
}
