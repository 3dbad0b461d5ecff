import type en from "../en/notice";

export default {
  noPage: "Diese Seite kann nicht angezeigt werden",
  noPayment: "Dieser Zahlungslink lässt sich nicht öffnen",
  tryAgain: "Bitte versuchen Sie es in einigen Minuten noch einmal.",
  toBookingPage: "Zur Buchungsseite des Hotels",
} satisfies typeof en;
