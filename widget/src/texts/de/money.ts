// The desk's words for a booking's money, and for where its guest is.
import type en from "../en/money";

export default {
  title: "Zahlungen",
  owes: (amount) => `${amount} offen`,
  overdue: (amount) => `${amount} überfällig`,
  payBack: (amount) => `${amount} zurückzahlen`,
  hasPaid: (amount) => `${amount} bezahlt`,
  paidInFull: (amount) => `Vollständig bezahlt, ${amount}`,
  owed: "Noch offen",
  owedBack: "Sie schulden dem Gast",
  fees: "Gebühren",
  refunded: "Erstattet",
  overdueSince: (day) => `Überfällig seit ${day}`,
  cardSaved: "Der Gast hat eine Karte hinterlegt, die mit einer Gebühr belastet werden kann.",
  entries: "Alle Einträge",
  kinds: {
    charged: ["Berechnet", "Von der Rechnung genommen"],
    paid: ["Bezahlt", "Zahlung zurückgenommen"],
    refunded: ["Erstattet", "Erstattung zurückgenommen"],
  },
  methods: { cash: "Bar", card: "Karte im Hotel", transfer: "Überweisung", other: "Sonstiges" },
  online: "Online über Stripe",

  unpaid: "Offene Zahlungen",
  unpaidFrom: "Aufenthalte ab",
  unpaidHint: "Leeren Sie das Datum, um auch ältere Aufenthalte zu sehen.",
  allPaid: "Es ist nichts offen.",

  recordPayment: "Zahlung erfassen",
  recordRefund: "Erstattung erfassen",
  paymentHint: "Nur für Geld, das Sie selbst angenommen haben. Was der Gast online zahlt, wird automatisch erfasst.",
  refundHint:
    "Nur für Geld, das Sie selbst zurückgegeben haben: Hiermit wird keines gesendet. Eine Online-Zahlung erstatten Sie im Stripe-Dashboard; das wird automatisch erfasst.",
  amountIn: (currency) => `Betrag (${currency})`,
  wholeBalance: (amount) => `Alles Offene: ${amount}`,
  method: "Zahlungsart",
  chooseMethod: "Auswählen",
  noAmount: "Geben Sie einen Betrag über 0 ein.",
  noMethod: "Wählen Sie die Zahlungsart.",
  payment: "Zahlung",
  withThis: "Stand danach",
  samePayment: (amount, when) =>
    `${amount} wurden am ${when} bereits mit derselben Zahlungsart erfasst. Bestätigen Sie nur, wenn dies ein zweiter Vorgang ist.`,
  overpaid: (amount) => `Das sind ${amount} mehr, als der Gast schuldet.`,
  confirmsHold: "Damit ist die Buchung bestätigt.",
  tooLittle: "Das ist weniger, als bei Buchung fällig ist, daher bleibt die Buchung ausstehend.",
  confirmPayment: "Zahlung bestätigen",
  confirmRefund: "Erstattung bestätigen",
  recorded: "Erfasst.",

  waiveFee: "Gebühr erlassen",
  waived: "Gebühr erlassen",
  confirmWaive: "Erlass bestätigen",
  chargeFee: "Gebühr von der Karte abbuchen",
  chargeHint: "Sie können weniger als die Gebühr abbuchen, aber nie mehr.",
  takesMoney: "Mit der Bestätigung wird echtes Geld von der hinterlegten Karte des Gastes abgebucht.",
  fromCard: "Abbuchung von der hinterlegten Karte",
  confirmCharge: "Abbuchung bestätigen",
  chargeStates: {
    paid: "Die Karte wurde belastet.",
    pending:
      "Stripe hat noch nicht geantwortet. Kassieren Sie die Gebühr nicht auf anderem Weg: Die Buchung zeigt es an, sobald sie bezahlt ist.",
    declined:
      "Die Karte wurde abgelehnt, und die Gebühr ist weiter offen. Der Gast kann sie auf der Seite seiner Buchung zahlen.",
    needsGuest: "Es wurde nichts abgebucht: Der Gast muss die Gebühr selbst online zahlen.",
    stopped: "Es wurde nichts abgebucht, da sich die Gebühr oder die Karte geändert hatte.",
  },

  guestOwes: (amount) => `Der Gast schuldet noch ${amount}.`,
  toCard: (amount) => `${amount} gehen automatisch auf die Karte des Gastes zurück.`,
  youPayBack: (amount) =>
    `Sie schulden dem Gast ${amount}: Zahlen Sie den Betrag zurück und erfassen Sie dann die Erstattung.`,
  nothingOwed: "Es ist nichts mehr zu zahlen.",

  presences: { arrived: "Angereist", left: "Abgereist", noShow: "Nichtanreise" },
  marks: { arrived: "Als angereist markieren", left: "Als abgereist markieren", noShow: "Nichtanreise vermerken" },
  undo: { arrived: "Anreise zurücknehmen", left: "Abreise zurücknehmen", noShow: "Nichtanreise zurücknehmen" },
  confirmMark: "Bestätigen",
  leavesEarly: (day) =>
    `Die Nächte bis ${day} bleiben belegt und werden berechnet. Um sie freizugeben, ändern Sie die Abreise.`,
  reinstates: "Die Buchung gilt wie zuvor, ohne die Gebühr für Nichtanreise.",
  noShowHint:
    "Eine Nichtanreise beendet die Buchung und gibt ihre Nächte frei; ein Gast mit E-Mail-Adresse wird informiert. Solange die Nächte frei sind, können Sie das zurücknehmen.",
  waiveNoShow: "Gebühr für Nichtanreise erlassen",
  confirmNoShow: "Nichtanreise bestätigen",
} satisfies typeof en;
