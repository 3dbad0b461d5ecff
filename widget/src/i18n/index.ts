import { useHost } from "../host";
import { createFormat, memoize, type Format } from "./format";

export * from "./format";

export const LANGUAGES = { en: "English", es: "Español" };
export type Language = keyof typeof LANGUAGES;

export interface Locale {
  /** The guest's own tag, such as "de-CH", which dates and money follow. */
  tag: string;
  /** The language of the texts: English for any that has none. */
  language: Language;
  format: Format;
}

const localeOf = memoize((asked: string): Locale => {
  let tag = "en";
  try {
    tag = new Intl.Locale(asked.replaceAll("_", "-")).baseName;
  } catch {
    console.warn(`Unknown locale ${asked}`);
  }
  return { tag, language: /^es\b/.test(tag) ? "es" : "en", format: createFormat(tag) };
});

export function useLocale(): Locale {
  return localeOf(useHost().locale ?? navigator.language);
}

export type Localized<Texts> = Locale & { t: Texts };

/** Typing the Spanish texts as `typeof en` makes a missing one a compile error. */
export function useMessages<Texts>(messages: Record<Language, Texts>): Localized<Texts> {
  const locale = useLocale();
  return { ...locale, t: messages[locale.language] };
}

/** "1 night", "2 nights" */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** Texts looked up by a name that the server sends, which may be one that the page does not know. */
export const byName = <Text>(texts: Record<string, Text>): Partial<Record<string, Text>> => texts;

/** The hotel's name for one of its features or extras. */
export const nameOf = (wanted: string, named: { code: string; name: string }[] = []): string =>
  named.find(({ code }) => code === wanted)?.name ?? wanted;
