// A page imports its tables from texts/en, for their types. The build puts each file's name in the import's place, and
// makes of the files so named one script a language, which adds itself to `texts`.

declare global {
  var texts: Record<string, Record<string, unknown>> | undefined;
  const BUILT_LANGUAGES: Record<string, string> | undefined;
}

/** Each language's name for itself, by its code. */
export const LANGUAGES = typeof BUILT_LANGUAGES === "undefined" ? {} : BUILT_LANGUAGES;

export function languageOf(tag: string): string {
  const [language = ""] = tag.split("-");
  return Object.hasOwn(LANGUAGES, language) ? language : "en";
}

export function messagesIn<Texts>(table: Texts, tag: string): Texts {
  return globalThis.texts![languageOf(tag)]![table as string] as Texts;
}
