import type en from "../en/translations";

export default {
  title: "Traduzioni",
  intro: "I suoi testi nelle lingue degli ospiti, e ciò che manca ancora.",
  textsIn: "Lingua dei testi",
  ownHint: "È la lingua in cui scrive i suoi testi. Ne aggiunga altre in Traduzioni.",
  standIn: (text) => `Finché è vuoto, gli ospiti leggono una traduzione: «${text}»`,
  inLanguage: (text, language) => `${text} (${language})`,
  number: (place) => `N. ${place}`,
  alt: "Che cosa mostra",
  languages: "Lingue",
  languagesHint: (own) => `Dove manca una traduzione, gli ospiti leggono il testo nella lingua dell’hotel (${own}).`,
  missing: (texts) => `${texts} da tradurre`,
  complete: "Completo",
  another: "Altra lingua",
  anotherHint: "Gli ospiti ricevono i suoi testi in questa lingua, con pulsanti ed e-mail in una lingua che abbiamo.",
  claude: "Far tradurre a Claude",
  claudeHint:
    "Colleghi Claude al suo hotel e gli invii questa richiesta. Le mostrerà le traduzioni prima di salvare. Faccia rileggere i testi legali a chi conosce bene la lingua.",
  request: (language) => `Traduci i testi del mio hotel non ancora tradotti. Lingua: ${language}.`,
  token: "Ottenere un token per Claude",
  showAll: "Mostrare anche ciò che è tradotto o non richiede traduzione",
  nothingMissing: "In questa lingua non manca nulla.",
} satisfies typeof en;
