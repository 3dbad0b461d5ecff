// The words for packages.
import type en from "../en/packages";

export default {
  title: "Tariffe",
  intro: "Pernottamento e colazione, mezza pensione, una tariffa non rimborsabile più conveniente.",
  list: "Le sue tariffe",
  listHint:
    "Senza tariffe, le camere si vendono così come sono. Appena ce n’è una gli ospiti devono scegliere, quindi aggiunga anche «Solo pernottamento» se lo vende. Rimuovendo una tariffa si rimuovono anche i prezzi validi solo per essa.",
  add: "Aggiungi una tariffa",
  example: "Mezza pensione",
  includes: "Che cosa comprende",
  perAdult: "Supplemento per adulto a notte",
  perChild: "Supplemento per bambino a notte",
  perAdultSo: (amount) => `+${amount} per adulto`,
  change: "Variazione del prezzo della camera",
  changeHint: "Scriva -10 per il 10% in meno.",
  refundable: "Si può cancellare alle condizioni abituali",
  nonRefundable: "non rimborsabile",
  words: "Altre parole usate dagli ospiti",
} satisfies typeof en;
