// A page imports its tables from texts/en, for their types. The build puts each file's name in the import's place, and
// makes of the files so named one script a language, which adds itself to `texts`.
import { memoize } from "./format";
import { respelled, type Spelling } from "./spelling";
import { baseOf } from "./tags";

declare global {
  var texts: Record<string, Record<string, unknown> & { spellings?: Record<string, Spelling> }> | undefined;
  const BUILT_LANGUAGES: Record<string, string> | undefined;
}

/** Each language's name for itself, by its code. */
export const LANGUAGES = typeof BUILT_LANGUAGES === "undefined" ? {} : BUILT_LANGUAGES;

export const languageOf = (tag: string): string => (Object.hasOwn(LANGUAGES, baseOf(tag)) ? baseOf(tag) : "en");

const regional = memoize(([language, name, spelling]: [string, string, Spelling]) =>
  respelled(globalThis.texts![language]![name], spelling),
);

export function messagesIn<Texts>(table: Texts, tag: string): Texts {
  const [language, name] = [languageOf(tag), table as string];
  const tables = globalThis.texts![language]!;
  const spelling = tables.spellings?.[tag.split("-").at(-1)!];
  return (spelling ? regional([language, name, spelling]) : tables[name]) as Texts;
}
