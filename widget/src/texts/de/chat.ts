// The concierge's page.
import type en from "../en/chat";
import base from "./base";

export default {
  ...base,
  title: "Concierge",
  welcome:
    "Guten Tag! In diesem Chat kann ich nur auf Englisch oder Spanisch für Sie buchen. Auf Deutsch buchen Sie auf unserer Buchungsseite.",
  openers: () => ["In English, please", "En español, por favor"],
  bookingPage: "Zur Buchungsseite",
  conversation: "Unterhaltung",
  you: "Sie:",
  concierge: "Concierge:",
  writing: "Schreibt…",
  message: "Ihre Nachricht",
  send: "Senden",
  restart: "Neuer Chat",
  quickReplies: "Schnellantworten",
  progress: "Fortschritt der Buchung",
  steps: { dates: "Termin", guests: "Gäste", room_type: "Zimmer", personal_data: "Angaben", confirmation: "Prüfen" },
  done: "erledigt",
  human: "So erreichen Sie das Hotel persönlich:",
  gone: "Diese Unterhaltung ist nicht mehr gespeichert. Senden Sie Ihre Nachricht erneut, um eine neue zu beginnen.",
  openForm: "Lieber ein Formular nutzen",
  form: "Ihre Angaben",
  formSent: "Das sind meine Angaben.",
  submit: "Angaben senden",
  closeForm: "Schließen",
  required: "Bitte füllen Sie dieses Feld aus.",
  document: "Ausweis- oder Passnummer",
  gender: "Geschlecht",
  genders: { F: "Weiblich", M: "Männlich", X: "Divers" },
} satisfies typeof en;
