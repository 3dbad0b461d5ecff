// Finds the languages, which are the folders of src/texts, and bundles their tables.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const textsDir = fileURLToPath(new URL("src/texts", import.meta.url));

export const languages = readdirSync(textsDir, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

export const tablesOf = (language) => readdirSync(join(textsDir, language)).map((file) => basename(file, ".ts"));

const has = (language, table) => existsSync(join(textsDir, language, `${table}.ts`));

const bundle = async (contents, options) =>
  (await build({ stdin: { contents, resolveDir: textsDir }, bundle: true, write: false, ...options })).outputFiles[0]
    .text;

/** A language's tables by name, and as `grammar` whatever else its language.ts exports. */
export async function load(language) {
  const source = tablesOf(language).map((table) => `export { default as "${table}" } from "./${language}/${table}";`);
  if (has(language, "language")) source.push(`export * as grammar from "./${language}/language";`);
  const script = await bundle(source.join("\n"), { format: "esm" });
  return import(`data:text/javascript,${encodeURIComponent(script)}`);
}

/** Every text and function of a table, with its path. */
export const entriesOf = (table, path = "") =>
  Object.entries(table ?? {}).flatMap(([key, entry]) =>
    typeof entry === "object" ? entriesOf(entry, `${path}${key}.`) : [[path + key, entry]],
  );

/** The script that gives a page these tables in one language. Only an unfinished table brings the English along. */
export function scriptOf(language, tables, loaded, options) {
  const members = tables.map((table) => {
    const [english, own] = ["en", language].map((folder) => `${folder}_${table}`);
    if (!has(language, table)) return `${table}: ${english}`;
    const translated = new Map(entriesOf(loaded[language][table]));
    const whole = entriesOf(loaded.en[table]).every(([path]) => translated.has(path));
    return `${table}: ${whole ? own : `withEnglish(${english}, ${own})`}`;
  });
  const imports = [...new Set(members.join().match(/\b[a-z]+_\w+/g))].map(
    (name) => `import ${name} from "./${name.replace("_", "/")}";`,
  );
  return bundle(
    `import { withEnglish } from "../i18n/fallback"; ${imports.join("")}
    (globalThis.texts ??= {}).${language} = { ${members.join()}, spellings: ${JSON.stringify(loaded[language].grammar?.spellings)} };`,
    options,
  );
}

/** An esbuild plugin that gives a page the name of each table that it imports, and notes it in `used`. */
export const tablesByName = (used) => ({
  name: "tables",
  setup(build) {
    build.onLoad({ filter: /[\\/]texts[\\/]en[\\/]\w+\.ts$/ }, ({ path }) => {
      const table = basename(path, ".ts");
      used.add(table);
      return { contents: `export default "${table}";` };
    });
  },
});
