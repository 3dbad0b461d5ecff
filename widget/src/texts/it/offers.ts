// The words for offers and promotion codes.
import type en from "../en/offers";

export default {
  title: "Offerte e codici",
  intro: "Sconti per chi prenota in anticipo, per soggiorni lunghi e per chi ha un codice.",
  codes: {
    title: "Codici promozionali",
    hint: "Valgono solo per gli ospiti che digitano il codice. I codici non vengono mai mostrati agli ospiti.",
    add: "Aggiungi un codice",
  },
  offers: {
    title: "Offerte per tutti",
    hint: "Si applicano automaticamente. Se valgono più offerte o codici, l’ospite ottiene il più conveniente.",
    add: "Aggiungi un’offerta",
  },
  nameHint: "Gli ospiti lo vedono accanto all’importo risparmiato.",
  code: "Codice",
  gives: "Dà diritto a",
  ways: {
    percentOff: "Uno sconto in percentuale",
    amountOff: "Uno sconto fisso",
    stay: "Notti gratuite",
    price: "Un prezzo speciale",
  },
  discount: "Sconto",
  off: (size) => `${size} di sconto`,
  stay: "Soggiorno (notti)",
  pay: "Da pagare (notti)",
  stayPay: (stay, pay) => `${stay} notti al prezzo di ${pay}`,
  leastAhead: "Anticipo minimo (giorni)",
  mostAhead: "Anticipo massimo (giorni)",
  bookedFrom: "Prenotando dal",
  bookedBy: "Prenotando entro il",
  uses: "Per al massimo (prenotazioni)",
} satisfies typeof en;
