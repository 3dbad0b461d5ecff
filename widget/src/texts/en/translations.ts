// The words for the hotel's own texts in other languages.

export default {
  title: "Translations",
  intro: "Your own texts in your guests’ languages, and what is still missing.",
  textsIn: "Language of the texts",
  ownHint: "You write your texts in it. Add other languages under Translations.",
  standIn: (text: string): string => `While this is empty, guests read a translation: “${text}”`,
  inLanguage: (text: string, language: string): string => `${text} (${language})`,
  number: (place: number): string => `No. ${place}`,
  alt: "What it shows",
  languages: "Languages",
  languagesHint: (own: string): string =>
    `Where a translation is missing, guests read the text in the hotel’s language (${own}).`,
  missing: (texts: number): string => `${texts} missing`,
  complete: "Complete",
  another: "Another language",
  anotherHint: "Guests get your texts in it, beside buttons and mail in a language that we have.",
  claude: "Let Claude translate",
  claudeHint:
    "Connect Claude to your hotel and send it this. It shows you the translations before anything is saved. Have someone who knows the language read your legal texts.",
  request: (language: string): string => `Translate my hotel’s untranslated texts. Language: ${language}.`,
  token: "Get a token for Claude",
  showAll: "Also show what is translated or needs no translation",
  nothingMissing: "Nothing is missing in this language.",
};
