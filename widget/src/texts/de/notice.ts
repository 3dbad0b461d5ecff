import type en from "../en/notice";

export default {
  noPage: "Diese Seite kann nicht angezeigt werden",
  noPayment: "Dieser Zahlungslink lässt sich nicht öffnen",
  wrongAddress: "Unter dieser Adresse gibt es keine Seite. Bitte prüfen Sie sie auf Tippfehler.",
  tryAgain: "Bitte versuchen Sie es in einigen Minuten noch einmal.",
  toBookingPage: "Zur Buchungsseite des Hotels",
} satisfies typeof en;
