// The concierge's page.
import type en from "../en/chat";
import base from "./base";

export default {
  ...base,
  title: "Concierge",
  welcome:
    "Salve! In questa chat posso prenotare solo in inglese o in spagnolo. Per prenotare in italiano usi la nostra pagina di prenotazione.",
  openers: () => ["In English, please", "En español, por favor"],
  bookingPage: "Vai alla pagina di prenotazione",
  conversation: "Conversazione",
  you: "Lei:",
  concierge: "Concierge:",
  writing: "Sta scrivendo…",
  message: "Il suo messaggio",
  send: "Invia",
  restart: "Nuova chat",
  quickReplies: "Risposte rapide",
  progress: "Avanzamento della prenotazione",
  steps: { dates: "Date", guests: "Ospiti", room_type: "Camera", personal_data: "Dati", confirmation: "Conferma" },
  done: "fatto",
  human: "Per parlare con qualcuno dell’hotel:",
  gone: "Quella conversazione non è più disponibile. Invii di nuovo il messaggio per iniziarne un’altra.",
  openForm: "Usa un modulo",
  form: "I suoi dati",
  formSent: "Questi sono i miei dati.",
  submit: "Invia i dati",
  closeForm: "Chiudi",
  required: "Compili questo campo.",
  lastName: "Cognome",
  document: "Numero della carta d’identità o del passaporto",
  gender: "Genere",
  genders: { F: "Femminile", M: "Maschile", X: "Altro" },
} satisfies typeof en;
