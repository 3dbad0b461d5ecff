// The words that a language's own files have. Any other word on a screen is English, or outside the tables.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { repoRoot } from "../support/index.js";

const PAGES = join(repoRoot, "widget/src/texts");
const CORE = join(repoRoot, "core-mcp/internal/locale/texts");

export const TRANSLATED = readdirSync(CORE).filter((code) => code !== "en");

export const wordsOf = (text) =>
  text
    .replace(/https?:\S+|\S+@\S+|\bBK\w+|\u00ad/g, (found) => (found === "\u00ad" ? "" : " "))
    .toLowerCase()
    .match(/\p{L}{2,}/gu) ?? [];

/** The strings of a table, without its keys and imports. */
function stringsOf(file) {
  const strings = [];
  function visit(node) {
    if (ts.isImportDeclaration(node) || node.parent?.name === node) return;
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) strings.push(node.text);
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true));
  return strings;
}

/** A file of the core's, without its comments, keys and placeholders. */
const entriesOf = (file) =>
  readFileSync(file, "utf8")
    .replace(/^\s*#.*/gm, "")
    .replace(/\{[^ }][^}]*\}/g, " ")
    .replace(/(?<=^ *|\{ (?:.*, )?)\w+:/gm, "");

function calendarOf(code) {
  const days = Array.from({ length: 84 }, (_, at) => new Date(2027, at % 12, 1 + (at % 7)));
  return ["long", "short"].flatMap((style) =>
    days.map((day) => day.toLocaleDateString(code, { weekday: style, day: "numeric", month: style })),
  );
}

export function vocabularyOf(code, ...more) {
  const core = ["guest", "legal", "mail", "refusals", "search", "stay"];
  const pages = ["base", "booking", "faq", "language", "notice", "stay"].map((name) => `${name}.ts`);
  const texts = [
    ...core.map((name) => entriesOf(join(CORE, code, `${name}.yaml`))),
    ...readdirSync(join(PAGES, code))
      .filter((name) => pages.includes(name))
      .flatMap((name) => stringsOf(join(PAGES, code, name))),
    ...calendarOf(code),
    ...more,
  ];
  return new Set(wordsOf(texts.join(" ")));
}

const HOTELS_OWN =
  /^(name|roomName|description|packageDescription|includes|amenities|address|city|size|alt|question|answer)$/;

/** The hotel's own texts in a tool's result. */
export function hotelsTexts(value, key = "") {
  if (typeof value === "string") return HOTELS_OWN.test(key) ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => hotelsTexts(item, key));
  return Object.entries(value ?? {}).flatMap(([name, member]) => hotelsTexts(member, name));
}

/** All that a reader or a screen reader gets from the page, but for the names of the languages. */
export const textOf = (page) =>
  page.evaluate(() => {
    const texts = [document.title];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode())
      if (!walker.currentNode.parentElement.closest("script, style, noscript, .language option, a[hreflang]"))
        texts.push(walker.currentNode.data);
    for (const name of ["aria-label", "title", "placeholder", "alt"])
      for (const node of document.body.querySelectorAll(`[${name}]`)) texts.push(node.getAttribute(name));
    return texts.join(" ");
  });
