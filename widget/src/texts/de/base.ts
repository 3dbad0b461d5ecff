// The words that several pages use.
import type en from "../en/base";
import { count } from "./language";

export default {
  nights: (nights) => count(nights, "Nacht", "Nächte"),
  room: (number) => `Zimmer ${number}`,
  adults: "Erwachsene",
  children: "Kinder",
  childAge: (child) => `Alter von Kind ${child}`,
  firstName: "Vorname",
  lastName: "Nachname",
  email: "E-Mail",
  phone: "Telefon",
  extras: "Zusatzleistungen",
  package: "Tarif",
  cancellation: "Stornierung",
  fee: "Stornogebühr",
  refund: "Erstattung",
  paid: "Bezahlt",
  party: ({ numberOfAdults = 0, childAges, numberOfChildren = childAges?.length }) =>
    count(numberOfAdults, "Erwachsener", "Erwachsene") +
    (numberOfChildren ? `, ${count(numberOfChildren, "Kind", "Kinder")}` : ""),

  legal: { terms: "Buchungsbedingungen", privacy: "Datenschutz", legal: "Impressum" },
  youAccept: "Mit der Buchung akzeptieren Sie die ",
  colon: ": ",
  optional: (label) => `${label} (optional)`,

  retry: "Erneut versuchen",
  fewer: (what) => `Weniger: ${what}`,
  more: (what) => `Mehr: ${what}`,
  serverError: "Etwas ist schiefgelaufen. Bitte versuchen Sie es erneut.",
  crashed: "Diese Ansicht konnte nicht angezeigt werden",
  rateLimited: (seconds) =>
    `Zu viele Anfragen. Bitte versuchen Sie es in ${seconds > 90 ? count(Math.ceil(seconds / 60), "Minute", "Minuten") : count(seconds, "Sekunde", "Sekunden")} erneut.`,
  failures: {
    ERR_NETWORK_FAILURE: "Keine Verbindung. Bitte prüfen Sie Ihren Internetzugang und versuchen Sie es erneut.",
    ERR_TIMEOUT: "Die Anfrage hat zu lange gedauert. Bitte versuchen Sie es erneut.",
    ERR_BUSY: "Gerade ist sehr viel los. Bitte versuchen Sie es gleich noch einmal.",
    ERR_NO_DATA: "Aus dem Chat ist nichts angekommen. Bitte fragen Sie dort noch einmal.",
  },
} satisfies typeof en;
