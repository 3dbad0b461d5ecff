// Bundles each src/pages/NAME/main.tsx into one self-contained dist/NAME.html.
// Usage: node widget/build.mjs [NAME...]
import { existsSync } from "node:fs";
import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { languages, load, scriptOf, tablesByName } from "./languages.mjs";
import { reactAsModules } from "./react.mjs";

const pagesDir = fileURLToPath(new URL("src/pages", import.meta.url));
const distDir = fileURLToPath(new URL("dist", import.meta.url));
const entryOf = (name) => join(pagesDir, name, "main.tsx");

const forBrowsers = {
  minify: true,
  format: "iife",
  target: ["chrome117", "safari16", "firefox115"],
  charset: "utf8",
  legalComments: "none",
  logLevel: "warning",
};

const loaded = Object.fromEntries(await Promise.all(languages.map(async (code) => [code, await load(code)])));
const languageNames = Object.fromEntries(languages.map((code) => [code, loaded[code].language?.name ?? code]));

// esbuild escapes </script itself, but not the comment opener that would also derail an HTML parser.
const inline = (script) => script.trim().replaceAll("<!--", "\\x3C!--");
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** All that a page has in one language. languages.go takes the page apart by this markup. */
async function textsOf(page, code, tables) {
  const { language = loaded.en.language, [page]: own = loaded.en[page] } = loaded[code];
  const script = inline(await scriptOf(code, tables, loaded, forBrowsers));
  return `<noscript lang="${code}">${escaped(language.noscript)}</noscript>
<script lang="${code}" data-title="${escaped(own?.title ?? page)}">${script}</script>
`;
}

async function buildPage(name) {
  const used = new Set();
  const { outputFiles } = await build({
    ...forBrowsers,
    entryPoints: [entryOf(name)],
    outdir: distDir,
    write: false,
    bundle: true,
    jsx: "automatic",
    define: { BUILT_LANGUAGES: JSON.stringify(languageNames) },
    plugins: [tablesByName(used), reactAsModules],
  });
  const inOrder = ["en", ...languages.filter((code) => code !== "en")];
  const [english, ...others] = await Promise.all(inOrder.map((code) => textsOf(name, code, [...used].sort())));
  const output = (extension) => outputFiles.find((file) => file.path.endsWith(extension))?.text.trim() ?? "";
  // A script in a template is neither parsed nor run until tables.ts asks for it. The last language stands outside,
  // since that is where the adapter puts the only one of a page that it serves.
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<title>${name}</title>
<style>${output(".css")}</style>
</head>
<body>
<div id="root"></div>
<template id="texts">${others.join("")}</template>
${english}<script>${inline(output(".js"))}</script>
</body>
</html>
`;
  await writeFile(join(distDir, `${name}.html`), html);
}

const asked = process.argv.slice(2);
const names = asked.length > 0 ? asked : (await readdir(pagesDir)).filter((name) => existsSync(entryOf(name)));
await Promise.all(names.map(buildPage));

const notices = languages.map((code) => [code, { ...loaded.en.notice, ...loaded[code].notice }]);
await writeFile(join(distDir, "notices.json"), JSON.stringify(Object.fromEntries(notices)));
