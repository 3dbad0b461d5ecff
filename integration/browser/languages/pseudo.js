// A language without Latin letters. Whatever a screen still shows in them has not come from the tables.

/** Runs in the browser: puts the pseudo-language in the place of each that the page has, or takes it out again. */
export function swapTables() {
  if (window.realTexts) {
    window.texts = window.realTexts;
    return void delete window.realTexts;
  }
  const stringsIn = (value) =>
    typeof value === "string" ? [value] : value instanceof Object ? Object.values(value).flatMap(stringsIn) : [];
  function pseudo(entry, given = []) {
    if (typeof entry === "function") return (...values) => pseudo(entry(...values), stringsIn(values));
    if (Array.isArray(entry)) return entry.map((part) => pseudo(part, given));
    if (typeof entry !== "string")
      return entry && Object.fromEntries(Object.entries(entry).map(([key, part]) => [key, pseudo(part)]));
    // What a component passes in stays readable, since it could be a word of its own.
    const kept = given.filter((text) => text.length > 2).map((text) => text.replace(/[^\p{L}\d\s]/gu, "\\$&"));
    return entry
      .split(new RegExp(`(${[...kept.sort((a, b) => b.length - a.length), "$^"].join("|")})`))
      .map((part, at) =>
        at % 2 ? part : part.replace(/\p{L}/gu, (letter) => String.fromCharCode(0x400 + (letter.charCodeAt(0) % 128))),
      )
      .join("");
  }
  window.realTexts = window.texts;
  window.texts = pseudo(window.texts);
}

/** Runs in the browser: every text that is shown or read out, and what may stay in Latin letters. */
export function readScreen() {
  const shown = [document.title];
  for (const element of document.querySelectorAll("#root *:not(code, textarea, [translate=no])")) {
    for (const name of ["aria-label", "aria-description", "title", "placeholder", "alt", "label"])
      shown.push(element.getAttribute(name) ?? "");
    shown.push([...element.childNodes].map((node) => (node instanceof Text ? node.data : " ")).join(""));
  }
  const typed = [...document.querySelectorAll("input, textarea")].map(({ value }) => value);
  // A form's complaint, and a message that the guest has sent, were worded before the swap.
  const entries = (table) => (table instanceof Object ? Object.values(table).flatMap(entries) : [table]);
  const earlier = [...document.querySelectorAll("[role=alert], .own")].map(({ textContent }) => textContent).join();
  const sentences = entries(window.realTexts).filter((text) => text?.includes(" ") && earlier.includes(text));
  return { shown: [...new Set(shown)], typed, sentences };
}

/** Runs in the browser: the words with which it writes dates, lists, units and the names of places. */
export function browsersWords() {
  const tag = document.documentElement.lang;
  const words = [];
  for (const width of ["long", "short"]) {
    const format = new Intl.DateTimeFormat(tag, {
      weekday: width,
      month: width,
      day: "numeric",
      hour: "numeric",
      timeZoneName: "short",
    });
    for (let day = 0; day < 366; day += 5.5) words.push(format.format(Date.UTC(2027, 0, 1) + day * 86_400_000));
  }
  for (const unit of ["hour", "day", "week", "month"])
    for (const amount of [1, 2]) words.push(amount.toLocaleString(tag, { style: "unit", unit, unitDisplay: "long" }));
  words.push(new Intl.ListFormat(tag).format(["1", "2"]));
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  const named = (type, codes) =>
    codes.map((code) => new Intl.DisplayNames(tag, { type, fallback: "none" }).of(code) ?? "");
  const currencies = Intl.supportedValuesOf("currency");
  return {
    words: [...new Set(words.join(" ").match(/\p{L}+/gu))],
    names: [
      ...named("region", pairs),
      ...named("language", pairs),
      ...named("currency", currencies),
      ...currencies,
      ...Intl.supportedValuesOf("timeZone").map((zone) => zone.replaceAll("_", " ")),
    ],
  };
}

/** The server's names for things, which a page must put in words. */
const CODES = /^(status|kind|label|action|actor|by|source|aspect|per|guarantee|presence|reason|role|level|topic|type)$/;

/** Adds the texts of a result to `known`: the hotel's, the guests' and those that the core words. */
export function noteTexts(value, known, key = "") {
  if (typeof value === "string") {
    if (!CODES.test(key) || (key === "reason" && /^[A-Z]/.test(value)))
      value.split("\n").forEach((line) => known.add(line.trim()));
  } else if (value instanceof Object) {
    for (const [name, part] of Object.entries(value))
      if (name !== "content") noteTexts(part, known, Array.isArray(value) ? key : name);
  }
}

/** The texts that have Latin words besides the known texts and the browser's words. */
export function strays(shown, known, words) {
  const longestFirst = [...known].filter((text) => /\p{L}/u.test(text)).sort((a, b) => b.length - a.length);
  const without = (text, part) =>
    text.includes(part)
      ? text.replace(new RegExp(`(?<![A-Za-z])${part.replace(/[^\p{L}\d\s]/gu, "\\$&")}(?![A-Za-z])`, "g"), " ")
      : text;
  return shown.filter((text) =>
    longestFirst
      .reduce(without, text.replace(/https?:\/\/\S+/g, ""))
      .match(/\p{Script=Latin}{2,}/gu)
      ?.some((word) => !words.includes(word)),
  );
}
