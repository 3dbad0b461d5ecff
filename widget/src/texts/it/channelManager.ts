// Connecting the channel manager.
import type en from "../en/channelManager";
import { count } from "./language";

export default {
  title: "Channel manager",
  intro: "Condivida le camere con Booking.com, Airbnb e altri portali tramite Beds24.",
  demo: "Configuri prima il suo hotel. Le prenotazioni di prova della demo chiuderebbero camere vere.",
  hint: "Le prenotazioni fatte lì arrivano qui e le sue vengono inviate lì, così nessuna notte è venduta due volte.",
  makeCode: "Nelle impostazioni API di Beds24, generi un codice di invito che consenta:",
  inviteCode: "Codice di invito",
  hasKey: "È già salvata una chiave. Un nuovo codice serve solo se ha smesso di funzionare.",
  property: "Quale struttura è questo hotel?",
  choose: "Ne scelga una",
  showRooms: "Mostra le tipologie",
  test: "Prova Beds24",
  works: "Beds24 risponde e la chiave apre la sua struttura.",
  without:
    "Le prenotazioni non verranno più ricevute né inviate, quindi una notte potrà essere venduta sia qui sia lì.",
  pairs: (property) => `Tipologie di camera di ${property}`,
  pairsHint: "Per ciascuna delle sue, controlli a quale corrisponde in Beds24.",
  withRooms: (name, rooms) => `${name} (${count(rooms, "camera", "camere")})`,
  notSold: "Non in vendita lì",
  pairOne: "Scelga almeno una tipologia di camera.",
  theirPrices: "Vendi con i prezzi e i soggiorni minimi impostati in Beds24",
  review: "Verifica",
  wouldHappen: "Non è ancora stato salvato nulla. Ecco che cosa succederebbe:",
  comeIn: "Prenotazioni in entrata",
  goOut: "Sue camere in uscita",
  matched: "Già presenti da entrambe le parti",
  closedNights: "Notti che qui vengono chiuse",
  overbooked: (stays) =>
    `${count(stays, "soggiorno resterebbe", "soggiorni resterebbero")} senza camera qui. Cerchi ospiti presenti da entrambe le parti con due nomi diversi.`,
  hasFeeds: "Rimuova i calendari dei portali gestiti da Beds24, altrimenti ogni loro soggiorno occuperà due camere.",
  connect: "Collega con queste tipologie",
  done: "Salvato. Lo scambio delle prenotazioni inizia entro un minuto.",
  webhook:
    "Per ricevere le prenotazioni in pochi secondi, inserisca questo indirizzo in Beds24 come webhook delle prenotazioni della struttura. Lo tenga riservato.",
} satisfies typeof en;
