// A page imports its tables from texts/en, for their types. The build puts each file's name in the import's place, and
// makes of the files so named one script a language, which adds itself to `texts`.
import { memoize } from "./format";
import { respelled, type Spelling } from "./spelling";
import { baseOf } from "./tags";

type Tables = Record<string, unknown> & { spellings?: Record<string, Spelling> };

declare global {
  var texts: Record<string, Tables> | undefined;
  const BUILT_LANGUAGES: Record<string, string> | undefined;
}

/** Each language's name for itself, by its code. */
export const LANGUAGES = typeof BUILT_LANGUAGES === "undefined" ? {} : BUILT_LANGUAGES;

export const languageOf = (tag: string): string => (Object.hasOwn(LANGUAGES, baseOf(tag)) ? baseOf(tag) : "en");

/** A chat's widget carries every language, and runs the script of one when it is first read. */
function tablesIn(language: string): Tables {
  if (!globalThis.texts?.[language]) {
    const carried = document.querySelector<HTMLTemplateElement>("#texts")!.content;
    document.head.append(document.importNode(carried.querySelector(`script[lang="${language}"]`)!, true));
  }
  return globalThis.texts![language]!;
}

const regional = memoize(([language, name, spelling]: [string, string, Spelling]) =>
  respelled(tablesIn(language)[name], spelling),
);

export function messagesIn<Texts>(table: Texts, tag: string): Texts {
  const [language, name] = [languageOf(tag), table as string];
  const tables = tablesIn(language);
  const spelling = tables.spellings?.[tag.split("-").at(-1)!];
  return (spelling ? regional([language, name, spelling]) : tables[name]) as Texts;
}
