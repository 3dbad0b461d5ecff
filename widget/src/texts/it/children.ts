// The words for what children and further guests pay.
import type en from "../en/children";
import { count } from "./language";

export default {
  title: "Bambini e letti aggiunti",
  intro: "Quanto pagano i bambini, e il terzo o quarto ospite.",
  bands: "Bambini per età",
  bandsHint:
    "Prima i più piccoli. Ogni prezzo si aggiunge a quello della camera. Se qui non imposta nulla, i bambini soggiornano gratis nelle camere con prezzo a camera.",
  addBand: "Aggiungi una fascia d’età",
  upTo: (age) => `Fino a ${count(age, "anno", "anni")}`,
  maxAge: "Fino all’età di (inclusa)",
  aNight: "Prezzo a notte",
  free: "gratis",
  inCot: "in culla",
  bed: "Occupa uno dei letti della camera",
  adultAge: "Conta come adulto dall’età di",
  lines: "Ospiti aggiuntivi",
  linesHint:
    "Gli ospiti si contano a partire dal più grande. Se il prezzo della camera è per due, aggiunga un prezzo dall’ospite numero 3.",
  addLine: "Aggiungi un prezzo per ospiti aggiuntivi",
  anyGuest: "Qualsiasi ospite",
  placeSo: (range) => `Ospite ${range}`,
  agesSo: (range) => `Età ${range}`,
  fromPlace: "Dall’ospite numero",
  toPlace: "Fino all’ospite numero",
  fromAge: "Dall’età di",
  toAge: "Fino all’età di",
  pays: "Questo ospite paga",
  ways: { price: "Un prezzo fisso", percent: "Una percentuale in meno di un adulto" },
  change: "Variazione",
  changeHint: "Scriva -50 per metà prezzo.",
} satisfies typeof en;
