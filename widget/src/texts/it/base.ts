// The words that several pages use.
import type en from "../en/base";
import { count } from "./language";

export default {
  nights: (nights) => count(nights, "notte", "notti"),
  room: (number) => `Camera ${number}`,
  adults: "Adulti",
  children: "Bambini",
  childAge: (child) => `Età del bambino ${child}`,
  firstName: "Nome",
  lastName: "Cognome",
  email: "E-mail",
  phone: "Telefono",
  extras: "Extra",
  package: "Tariffa",
  cancellation: "Cancellazione",
  fee: "Penale di cancellazione",
  refund: "Rimborso",
  paid: "Pagato",
  party: ({ numberOfAdults = 0, childAges, numberOfChildren = childAges?.length }) =>
    count(numberOfAdults, "adulto", "adulti") +
    (numberOfChildren ? `, ${count(numberOfChildren, "bambino", "bambini")}` : ""),

  legal: { terms: "Condizioni", privacy: "Privacy", legal: "Note legali" },
  youAccept: "Prenotando accetta le ",
  colon: ": ",
  optional: (label) => `${label} (facoltativo)`,

  retry: "Riprova",
  fewer: (what) => `Diminuisci: ${what}`,
  more: (what) => `Aumenta: ${what}`,
  serverError: "Qualcosa è andato storto. Riprovi.",
  crashed: "Impossibile mostrare questa schermata",
  rateLimited: (seconds) =>
    `Troppe richieste. Riprovi tra ${seconds > 90 ? count(Math.ceil(seconds / 60), "minuto", "minuti") : count(seconds, "secondo", "secondi")}.`,
  failures: {
    ERR_NETWORK_FAILURE: "Connessione interrotta. Controlli la rete e riprovi.",
    ERR_TIMEOUT: "La richiesta ha impiegato troppo tempo. Riprovi.",
    ERR_BUSY: "In questo momento riceviamo molte richieste. Riprovi tra poco.",
    ERR_NO_DATA: "Dalla chat non è arrivato nulla. Ripeta lì la richiesta.",
  },
} satisfies typeof en;
