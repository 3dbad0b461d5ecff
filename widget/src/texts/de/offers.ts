// The words for offers and promotion codes.
import type en from "../en/offers";

export default {
  title: "Angebote und Codes",
  intro: "Rabatte für Frühbucher, lange Aufenthalte und Gäste mit einem Code.",
  codes: {
    title: "Aktionscodes",
    hint: "Nur Gäste, die den Code eingeben, erhalten diese Rabatte. Codes werden Gästen nie angezeigt.",
    add: "Code hinzufügen",
  },
  offers: {
    title: "Angebote für alle",
    hint: "Sie gelten automatisch. Passen mehrere Angebote oder Codes, erhält der Gast das beste.",
    add: "Angebot hinzufügen",
  },
  nameHint: "Gäste sehen ihn neben ihrer Ersparnis.",
  code: "Code",
  gives: "Vorteil",
  ways: { percentOff: "Rabatt in Prozent", amountOff: "Rabatt als Betrag", stay: "Gratisnächte", price: "Sonderpreis" },
  discount: "Rabatt",
  off: (size) => `${size} Rabatt`,
  stay: "Bleiben (Nächte)",
  pay: "Bezahlen (Nächte)",
  stayPay: (stay, pay) => `${stay} bleiben, ${pay} bezahlen`,
  leastAhead: "Vorlauf mindestens (Tage)",
  mostAhead: "Vorlauf höchstens (Tage)",
  bookedFrom: "Gebucht ab",
  bookedBy: "Gebucht bis einschließlich",
  uses: "Für höchstens (Buchungen)",
} satisfies typeof en;
