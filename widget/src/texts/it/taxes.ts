// The words for taxes.
import type en from "../en/taxes";

export default {
  title: "Tasse",
  intro: "IVA, imposte sulle vendite e imposta di soggiorno.",
  list: "Le sue tasse",
  listHint: "Gli ospiti vedono sempre il totale con tutte le tasse incluse.",
  add: "Aggiungi una tassa",
  example: "Imposta di soggiorno",
  ways: {
    percent: "Una percentuale",
    perPersonNight: "Un importo a persona per notte",
    perNight: "Un importo a camera per notte",
    perStay: "Un importo a soggiorno",
  },
  rate: "Aliquota",
  amount: "Importo",
  exempt: "Esenti sotto l’età di",
  maxNights: "Si applica per al massimo (notti)",
  included: "È già inclusa nei miei prezzi",
  isIncluded: "inclusa",
} satisfies typeof en;
