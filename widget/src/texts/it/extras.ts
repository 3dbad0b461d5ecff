// The words for extras.
import type en from "../en/extras";

export default {
  title: "Extra",
  intro: "Ciò che gli ospiti possono aggiungere al soggiorno, e costi come la pulizia finale.",
  list: "I suoi extra",
  listHint:
    "Gli ospiti li scelgono quando prenotano. Quelli sempre addebitati sono compresi in ogni prezzo che vedono.",
  add: "Aggiungi un extra",
  example: "Parcheggio",
  way: "Costa",
  ways: { price: "Un prezzo fisso", percent: "Una quota del prezzo delle notti" },
  share: "Quota",
  change: "Variazione",
  varies: "più prezzi",
  variants: "Prezzi diversi per stagione o tipologia di camera",
  addVariant: "Aggiungi un prezzo",
  compulsory: "Sempre addebitato: gli ospiti non possono escluderlo",
  alwaysCharged: "sempre addebitato",
  counted: "Gli ospiti possono chiederne più di uno",
  maxCount: "Massimo per camera",
  onSite: "Si paga all’arrivo e non rientra nell’acconto",
  requires: "Solo nelle camere con",
} satisfies typeof en;
