// The language of a page that the adapter serves. It comes with one, and fetches any other.
import { publish, runScript } from "../host";
import { baseOf, canonical } from "./tags";
import { languageOf, LANGUAGES } from "./tables";

const KEY = "gauvendi:language";

let page = "";
let latest = "";

// Storage throws where the browser forbids it; the address then has the choice.
function remembered(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function remember(language: string): void {
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  try {
    localStorage.setItem(KEY, language);
  } catch (error) {
    console.warn(error);
  }
}

/** A reader of a language that we lack gets English words, but their own dates and the hotel's texts in theirs. */
function preferred(): string {
  const tag = navigator.languages.find((tag) => Object.hasOwn(LANGUAGES, baseOf(tag)));
  return tag && baseOf(tag) !== "en" ? tag : navigator.language;
}

/** Shows the page in a locale. A bare language takes its region from the browser. */
export async function showIn(asked: string): Promise<void> {
  const tag = canonical(navigator.languages.find((own) => baseOf(own) === asked) ?? asked);
  const language = languageOf(tag);
  latest = tag;
  if (!globalThis.texts?.[language]) await runScript(`/texts/${page}/${language}`);
  // The policy has refused it: the server has been updated since this page was loaded.
  if (!globalThis.texts?.[language]) throw new Error(`No texts in ${language}`);
  if (latest === tag) publish({ locale: tag });
}

/** The reader's own choice. If its texts cannot be fetched, a new page brings them. */
export function chooseLanguage(language: string): void {
  remember(language);
  showIn(language).catch(() => navigator.onLine && location.reload());
}

export async function showInFirstLanguage(name: string): Promise<void> {
  page = name;
  const asked = new URLSearchParams(location.search).get("lang") || remembered() || preferred();
  await showIn(asked).catch(() => showIn(document.documentElement.lang));
}
