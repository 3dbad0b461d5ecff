// Builds dist/: for each platform an archive and a Claude Desktop bundle, and their checksums.
// `make dist` runs it from the repository's root, as: node deploy/dist.mjs VERSION GOOS/GOARCH...
// PRIVACY_URL and ICON, if set, are those of whoever hands the bundle out.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { notices } from "./notices.mjs";

const programs = ["./core-mcp/cmd/gauvendi-core", "./openai-client/cmd/gauvendi-adapter"];
const shipped = ["README.md", "CHANGELOG.md", ".env.example", "docs", "examples", "deploy/gauvendi.service"];
const dist = resolve("dist");
const privacyUrl = process.env.PRIVACY_URL;
const icon = process.env.ICON || "deploy/icon.png";

function run(command, args, options) {
  execFileSync(command, args, { stdio: ["ignore", "ignore", "inherit"], ...options });
}

function bundleManifest(version, os) {
  const manifest = JSON.parse(readFileSync("deploy/mcpb-manifest.json", "utf8"));
  manifest.version = version;
  if (privacyUrl) manifest.privacy_policies = [privacyUrl];
  manifest.compatibility = { platforms: [os === "windows" ? "win32" : os] };
  if (os === "windows") {
    manifest.server.entry_point += ".exe";
    manifest.server.mcp_config.command += ".exe";
  }
  return JSON.stringify(manifest, null, 2);
}

function release(version, platform) {
  const [os, arch] = platform.split("/");
  const env = { ...process.env, GOOS: os, GOARCH: arch };
  const name = `gauvendi_${version}_${os}_${arch}`;
  const folder = join(dist, name);
  const bundle = join(dist, "bundle");

  const linking = `-s -w -X gauvendi/shared/version.Number=${version}`;
  run("go", ["build", "-ldflags", linking, "-o", `${folder}/`, ...programs], { env });
  cpSync("LICENSE", join(folder, "LICENSE"));
  writeFileSync(join(folder, "THIRD-PARTY-NOTICES.txt"), notices(programs, env));

  cpSync(folder, join(bundle, "server"), { recursive: true });
  writeFileSync(join(bundle, "manifest.json"), bundleManifest(version, os));
  cpSync(icon, join(bundle, "icon.png"));
  // Packing validates the manifest first.
  run("npx", ["--no", "mcpb", "pack", bundle, `${folder}.mcpb`]);

  mkdirSync(join(folder, "deploy"));
  // -L, because examples/demo is a link to a folder that is not shipped.
  for (const path of shipped) run("cp", ["-RL", path, join(folder, path)]);
  if (os === "windows") run("zip", ["-qr", `${name}.zip`, name], { cwd: dist });
  else run("tar", ["--owner=0", "--group=0", "-czf", `${name}.tar.gz`, name], { cwd: dist });
  for (const done of [folder, bundle]) rmSync(done, { recursive: true });
}

const [version, ...platforms] = process.argv.slice(2);
if (
  !/^\d+\.\d+\.\d+(-[\w.-]+)?$/.test(version) ||
  platforms.length === 0 ||
  !platforms.every((p) => /^\w+\/\w+$/.test(p))
) {
  console.error('Name a version and platforms like this: make dist VERSION=1.2.3 PLATFORMS="linux/amd64 darwin/arm64"');
  process.exit(2);
}
if (privacyUrl && !(URL.canParse(privacyUrl) && privacyUrl.startsWith("https://"))) {
  console.error("PRIVACY_URL must be an address such as https://stay.example.com/privacy");
  process.exit(2);
}
if (!existsSync(icon) || readFileSync(icon).toString("latin1", 1, 4) !== "PNG") {
  console.error(`ICON must be a PNG file, and ${icon} is none`);
  process.exit(2);
}
if (!privacyUrl)
  console.warn("The bundles will have no privacy link. Give one with: make dist PRIVACY_URL=https://...");
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
for (const platform of platforms) {
  console.log(`Building for ${platform}`);
  release(version, platform);
}
const checksum = (file) =>
  createHash("sha256")
    .update(readFileSync(join(dist, file)))
    .digest("hex");
const checksums = readdirSync(dist)
  .map((file) => `${checksum(file)}  ${file}\n`)
  .join("");
writeFileSync(join(dist, "checksums.txt"), checksums);
process.stdout.write(checksums);
