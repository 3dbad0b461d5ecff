// The words for seasons, prices and stay rules.
import type en from "../en/seasons";
import { count } from "./language";

export default {
  title: "Stagioni e prezzi",
  intro: "Il suo listino: quanto costa ogni tipologia di camera, stagione per stagione.",
  hasOtherPrices:
    "Alcuni suoi prezzi sono in «Supplementi e altri prezzi», quindi qui un campo può essere vuoto anche se la camera è in vendita.",
  standard: "Prezzi abituali",
  standardHint:
    "Una notte per l’intera camera, al di fuori delle stagioni. Una notte senza alcun prezzo non è in vendita.",
  baseRate: "Prezzo base",
  baseRateHint: "Per le tipologie senza un prezzo qui sotto. Si aggiungono i supplementi delle loro caratteristiche.",
  seasons: "Stagioni",
  seasonsHint:
    "Se due si sovrappongono, aggiunga per ultima la più breve. Rimuovendo una stagione si rimuovono anche prezzi, extra e condizioni validi solo per essa.",
  addSeason: "Aggiungi una stagione",
  numbered: (place) => `Stagione ${place}`,
  seasonName: "Nome della stagione",
  plainName: "Usi un nome composto da lettere, cifre e spazi.",
  nameTaken: "Un’altra stagione ha già questo nome.",
  everyYear: "Ogni anno",
  month: "Mese",
  addDates: "Aggiungi altre date",
  removeDates: "Rimuovi queste date",
  bothNights: "Indichi la prima e l’ultima notte.",
  backwards: "L’ultima notte precede la prima.",
  weekdays: "Oppure queste notti di ogni settimana, tutto l’anno",
  pricesInSeason: "Una notte in questa stagione",
  others: "Supplementi e altri prezzi",
  othersHint:
    "Ad esempio il 10% in più nel fine settimana, o un prezzo a persona o a settimana. I supplementi si sommano. Tra due prezzi vale quello più in basso nell’elenco.",
  addLine: "Aggiungi un supplemento o un prezzo",
  way: "Si tratta di",
  ways: { percent: "Una percentuale in più o in meno", amount: "Un importo in più o in meno", price: "Un prezzo a sé" },
  change: "Variazione",
  changeHint: "Scriva -10 per togliere 10.",
  rules: "Regole di soggiorno",
  rulesHint: "Soggiorni minimi e periodi di chiusura.",
  addRule: "Aggiungi una regola",
  rule: "Regola",
  minStay: "Soggiorno minimo (notti)",
  maxStay: "Soggiorno massimo (notti)",
  atLeast: (nights) => `Almeno ${count(nights, "notte", "notti")}`,
  atMost: (nights) => `Al massimo ${count(nights, "notte", "notti")}`,
  bans: {
    stopSell: "Chiuso",
    closedToArrival: "Nessun arrivo",
    closedToDeparture: "Nessuna partenza",
    wholeWeeks: "Solo settimane intere",
  },
} satisfies typeof en;
