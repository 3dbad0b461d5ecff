// The words for the terms of cancelling and paying.
import type en from "../en/terms";
import { count } from "./language";

export default {
  title: "Condizioni e acconto",
  intro: "Quanto costa cancellare, e che cosa conferma una prenotazione.",
  cancelling: "Cancellazione",
  paying: "Pagamento",
  overruled: {
    cancellation:
      "Questi valori non hanno effetto, perché le condizioni particolari qui sotto fissano le penali per ogni soggiorno.",
    guarantee:
      "Le condizioni particolari qui sotto stabiliscono come si conferma ogni prenotazione, qualunque sia la scelta fatta qui.",
    deposit:
      "Le condizioni particolari qui sotto fissano l’acconto per ogni soggiorno, qualunque sia il valore inserito qui.",
  },
  depositWhole:
    "Qui 100% significa nessun acconto. Per chiedere l’intero prezzo in anticipo, aggiunga delle condizioni particolari.",
  freeUntil: "Cancellazione gratuita fino a",
  beforeCheckIn: (hours) =>
    hours === 0
      ? "Orario del check-in"
      : `${hours % 24 ? count(hours, "ora", "ore") : count(hours / 24, "giorno", "giorni")} prima del check-in`,
  afterThat: "In seguito costa",
  sums: { percent: "Una quota del prezzo", nights: "Le prime notti", amount: "Un importo fisso" },
  share: "Quota",
  amount: "Importo",
  nights: "Quante notti",
  nightsOf: (nights) => count(nights, "notte", "notti"),
  guarantee: "Una prenotazione è confermata",
  guarantees: {
    none: "Subito",
    email: "Quando l’ospite apre un link nella nostra e-mail",
    card: "Quando l’ospite ha registrato una carta",
    transfer: "Quando arriva il bonifico",
    payment: "Quando l’ospite ha pagato con carta",
  },
  guaranteeHints: {
    none: "È il modo più semplice, ma chiunque può occupare le sue camere con un nome inventato.",
    email: "Gli ospiti non possono prenotare finché la posta non è collegata.",
    card: "Non viene addebitato nulla. Gli ospiti non possono prenotare finché Stripe non è collegato.",
    transfer:
      "Il bonifico lo registra lei nel pannello Reception. Gli ospiti non possono prenotare finché la posta non è collegata.",
    payment: "Gli ospiti non possono prenotare finché Stripe non è collegato.",
  },
  deposit: "Acconto",
  depositTaken: "Si paga alla prenotazione. Lasci vuoto per incassare l’intero prezzo.",
  depositStated: "Agli ospiti viene indicato come dovuto, e lo incassa lei. Lasci vuoto se non lo richiede.",
  bankDetails: "Coordinate bancarie",
  bankDetailsHint: "Intestatario e IBAN, così come devono leggerli gli ospiti.",
  holdMinutes: "Intanto tieni la camera per (minuti)",
  transferDays: "Attendi il bonifico per (giorni)",
  special: "Condizioni particolari",
  specialHint:
    "Per penali che crescono all’avvicinarsi dell’arrivo, o condizioni diverse per una stagione o una tariffa. Prevalgono su quelle sopra, e tra due vale quella più in basso nell’elenco.",
  addSpecial: "Aggiungi condizioni particolari",
  everyStay: "Ogni soggiorno",
  someStays: "Alcuni soggiorni",
  steps: { after: "Si applica dopo", from: "Si applica da" },
  fromBooking: "Momento della prenotazione",
  arrivalDay: "Giorno dell’arrivo",
  beforeArrival: (length) => `${length} prima dell’arrivo`,
  fee: "Penale",
  addStep: "Aggiungi una penale di cancellazione",
  removeStep: "Rimuovi questa penale",
  noShow: "Penale per mancato arrivo",
  addNoShow: "Aggiungi una penale per mancato arrivo",
  addDeposit: "Aggiungi un acconto",
  balanceDue: "Scadenza del saldo",
  asUsual: "Come per gli altri soggiorni",
} satisfies typeof en;
