// The desk's words for a booking's money, and for where its guest is.
import type en from "../en/money";
import { dated } from "./language";

export default {
  title: "Conto",
  owes: (amount) => `Deve ${amount}`,
  overdue: (amount) => `Scaduto: ${amount}`,
  payBack: (amount) => `Da rimborsare: ${amount}`,
  hasPaid: (amount) => `ha pagato ${amount}`,
  paidInFull: (amount) => `Saldato, ${amount}`,
  owed: "Ancora dovuto",
  owedBack: "Da rimborsare all’ospite",
  fees: "Penali",
  refunded: "Rimborsato",
  overdueSince: (day) => `Scaduto ${dated("dal", day)}`,
  cardSaved: "L’ospite ha registrato una carta, su cui si può addebitare una penale.",
  entries: "Tutti i movimenti",
  kinds: {
    charged: ["Messo in conto", "Tolto dal conto"],
    paid: ["Pagato", "Pagamento stornato"],
    refunded: ["Rimborsato", "Rimborso stornato"],
  },
  methods: { cash: "Contanti", card: "Carta in hotel", transfer: "Bonifico", other: "Altro" },
  online: "Online, tramite Stripe",

  unpaid: "Chi non ha pagato",
  unpaidFrom: "Soggiorni dal",
  unpaidHint: "Tolga la data per vedere anche i soggiorni precedenti.",
  allPaid: "Nessuno deve nulla.",

  recordPayment: "Registra un pagamento",
  recordRefund: "Registra un rimborso",
  paymentHint:
    "Solo per il denaro che ha incassato lei. Ciò che l’ospite paga online viene registrato automaticamente.",
  refundHint:
    "Solo per il denaro che ha restituito lei: da qui non parte alcun importo. Un pagamento online si rimborsa dalla dashboard di Stripe, e viene registrato automaticamente.",
  amountIn: (currency) => `Importo (${currency})`,
  wholeBalance: (amount) => `Tutto il dovuto: ${amount}`,
  method: "Metodo di pagamento",
  chooseMethod: "Scelga",
  noAmount: "Inserisca un importo maggiore di 0.",
  noMethod: "Scelga il metodo di pagamento.",
  payment: "Pagamento",
  withThis: "Contando questo importo",
  samePayment: (amount, when) =>
    `Un importo di ${amount} è già stato registrato con lo stesso metodo ${dated("il", when)}. Confermi solo se questo è un altro.`,
  overpaid: (amount) => `Sono ${amount} in più di quanto deve l’ospite.`,
  confirmsHold: "Questo conferma la prenotazione.",
  tooLittle: "È meno di quanto dovuto alla prenotazione, che quindi resta in opzione.",
  confirmPayment: "Conferma il pagamento",
  confirmRefund: "Conferma il rimborso",
  recorded: "Registrato.",

  waiveFee: "Rinuncia alla penale",
  waived: "Penale annullata",
  confirmWaive: "Conferma la rinuncia",
  chargeFee: "Addebita la penale sulla carta",
  chargeHint: "Può addebitare meno della penale, mai di più.",
  takesMoney: "Confermando, l’importo viene davvero prelevato dalla carta registrata dell’ospite.",
  fromCard: "Addebito sulla carta registrata",
  confirmCharge: "Conferma l’addebito",
  chargeStates: {
    paid: "L’addebito sulla carta è riuscito.",
    pending:
      "Stripe non ha ancora risposto. Non incassi la penale in altro modo: la prenotazione mostrerà quando è pagata.",
    declined:
      "La carta è stata rifiutata e la penale è ancora dovuta. L’ospite può pagarla dalla pagina della prenotazione.",
    needsGuest: "Non è stato addebitato nulla: l’ospite deve pagare la penale online di persona.",
    stopped: "Non è stato addebitato nulla, perché la penale o la carta era cambiata.",
  },

  guestOwes: (amount) => `L’ospite deve ancora ${amount}.`,
  toCard: (amount) => `L’importo di ${amount} torna automaticamente sulla carta dell’ospite.`,
  youPayBack: (amount) => `Deve all’ospite ${amount}: restituisca l’importo, poi registri il rimborso.`,
  nothingOwed: "Non resta nulla da pagare.",

  presences: { arrived: "Arrivato", left: "Partito", noShow: "Mancato arrivo" },
  marks: { arrived: "Segna l’arrivo", left: "Segna la partenza", noShow: "Segna il mancato arrivo" },
  undo: { arrived: "Annulla l’arrivo", left: "Annulla la partenza", noShow: "Annulla il mancato arrivo" },
  confirmMark: "Conferma",
  leavesEarly: (day) =>
    `Le notti fino ${dated("al", day)} restano occupate e in conto. Per liberarle, modifichi la partenza.`,
  reinstates: "La prenotazione torna valida come prima, senza la penale per mancato arrivo.",
  noShowHint:
    "Il mancato arrivo chiude la prenotazione e ne libera le notti; l’ospite viene avvisato, se ha un’e-mail. Può annullarlo finché le notti sono libere.",
  waiveNoShow: "Rinuncia alla penale per mancato arrivo",
  confirmNoShow: "Conferma il mancato arrivo",
} satisfies typeof en;
