// Collects the licences of everything that is compiled or bundled into the programs.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const licenceFile = /^(licen[cs]e|copying|notice|patents)|[-_]licen[cs]e(\.md|\.txt)?$/i;

function licencesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && licenceFile.test(entry.name) && !entry.name.endsWith(".go"))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
}

// Code that a module took from elsewhere has its licence in its own folder, so each package's folders count up to the module's.
function goParts(programs, env) {
  const go = (...args) => execFileSync("go", args, { env, encoding: "utf8" }).trim();
  const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}";
  const parts = new Map([[`Go ${go("env", "GOVERSION")}`, new Set([go("env", "GOROOT")])]]);
  for (const line of go("list", "-deps", "-f", format, ...programs).split("\n")) {
    const [name, root, folder] = line.split("\t");
    const folders = parts.get(name) ?? new Set([root]);
    for (let below = folder; below.length > root.length; below = dirname(below)) folders.add(below);
    parts.set(name, folders);
  }
  return [...parts];
}

// esbuild makes the pages, and is not in them.
function widgetParts() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  return Object.entries(packages)
    .filter(([path, about]) => path !== "" && !about.dev && !about.devOptional && !path.includes("esbuild"))
    .map(([path, about]) => [`${path.replace("node_modules/", "")} ${about.version}`, [path]]);
}

export function notices(programs, env) {
  const sections = [...goParts(programs, env), ...widgetParts()].map(([name, folders]) => {
    const texts = new Set([...folders].flatMap(licencesIn));
    if (texts.size === 0) throw new Error(`${name} has no licence file, so it cannot be shipped`);
    return `======== ${name}\n\n${[...texts].join("\n\n")}\n`;
  });
  const intro =
    "These programs contain the following software, unmodified. The source of each is public, under the name and version given.\n";
  return [intro, ...sections.sort()].join("\n");
}
