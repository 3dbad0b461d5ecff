import { localeAskedFor, useHost } from "../host";
import { createFormat, memoize, type Format } from "./format";
import { languageOf, messagesIn } from "./tables";
import { canonical } from "./tags";

export * from "./choice";
export * from "./format";

export { byName } from "../texts/parts";
export * from "./tables";

export interface Locale {
  /** The guest's own tag, such as "de-CH", which dates and money follow. */
  tag: string;
  /** The language of the texts: English for any that has none. */
  language: string;
  format: Format;
}

const localeOf = memoize((asked: string): Locale => {
  const tag = canonical(asked);
  return { tag, language: languageOf(tag), format: createFormat(tag) };
});

export function useLocale(): Locale {
  const host = useHost();
  return localeOf(localeAskedFor(host) ?? host.locale ?? navigator.language);
}

export type Localized<Texts> = Locale & { t: Texts };

/** The reader's version of a table that is imported from texts/en. */
export function useMessages<Texts>(table: Texts): Localized<Texts> {
  const locale = useLocale();
  return { ...locale, t: messagesIn(table, locale.tag) };
}

/** The hotel's name for one of its features or extras. */
export const nameOf = (wanted: string, named: { code: string; name: string }[] = []): string =>
  named.find(({ code }) => code === wanted)?.name ?? wanted;
