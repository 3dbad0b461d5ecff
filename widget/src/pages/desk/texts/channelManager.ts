// Connecting the channel manager.
import { count } from "../../../i18n";

const en = {
  title: "Channel manager",
  intro: "Share your rooms with Booking.com, Airbnb and other portals through Beds24.",
  demo: "Set up your own hotel first. The demo's trial bookings would close real rooms.",
  hint: "Bookings made there come in, and yours go out, so that no night is sold twice.",
  makeCode: "In Beds24's API settings, generate an invite code that allows:",
  inviteCode: "Invite code",
  hasKey: "A key is saved. You need a new code only if it has stopped working.",
  property: "Which property is this hotel?",
  choose: "Choose one",
  showRooms: "Show room types",
  test: "Test Beds24",
  works: "Beds24 answers, and the key opens your property.",
  without: "Bookings will no longer come in or go out, so a night can be sold both here and there.",
  pairs: (property: string): string => `Room types at ${property}`,
  pairsHint: "For each of yours, check which it is in Beds24.",
  withRooms: (name: string, rooms: number): string => `${name} (${count(rooms, "room")})`,
  notSold: "Not sold there",
  pairOne: "Choose at least one room type.",
  theirPrices: "Sell at the prices and minimum stays that are set in Beds24",
  review: "Review",
  wouldHappen: "Nothing is saved yet. This is what would happen:",
  comeIn: "Bookings that come in",
  goOut: "Rooms of yours that go out",
  matched: "Already on both sides",
  closedNights: "Nights that close here",
  overbooked: (stays: number): string =>
    `${count(stays, "stay")} would find no room here. Look for guests who are on both sides under two names.`,
  hasFeeds: "Remove the calendars of portals that Beds24 serves, or each of their stays will take two rooms.",
  connect: "Connect with these room types",
  done: "Saved. Bookings begin to come in and go out within a minute.",
  webhook:
    "For bookings to arrive in seconds, enter this as your property's booking webhook in Beds24. Keep it private.",
};

const es: typeof en = {
  title: "Gestor de canales",
  intro: "Comparta sus habitaciones con Booking.com, Airbnb y otros portales a través de Beds24.",
  demo: "Configure primero su propio hotel. Las reservas de prueba de la demostración cerrarían habitaciones reales.",
  hint: "Las reservas hechas allí entran y las suyas salen, para que ninguna noche se venda dos veces.",
  makeCode: "En los ajustes de la API de Beds24, genere un código de invitación que permita:",
  inviteCode: "Código de invitación",
  hasKey: "Hay una clave guardada. Solo necesita otro código si ha dejado de funcionar.",
  property: "¿Qué propiedad es este hotel?",
  choose: "Elija una",
  showRooms: "Ver tipos de habitación",
  test: "Probar Beds24",
  works: "Beds24 responde y la clave abre su propiedad.",
  without: "Las reservas dejarán de entrar y salir, así que una noche podrá venderse aquí y allí.",
  pairs: (property) => `Tipos de habitación de ${property}`,
  pairsHint: "Compruebe a cuál corresponde en Beds24 cada uno de los suyos.",
  withRooms: (name, rooms) => `${name} (${count(rooms, "habitación", "habitaciones")})`,
  notSold: "No se vende allí",
  pairOne: "Elija al menos un tipo de habitación.",
  theirPrices: "Vender con los precios y las estancias mínimas de Beds24",
  review: "Revisar",
  wouldHappen: "Aún no se ha guardado nada. Esto es lo que pasaría:",
  comeIn: "Reservas que entran",
  goOut: "Habitaciones suyas que salen",
  matched: "Ya están en ambos lados",
  closedNights: "Noches que se cierran aquí",
  overbooked: (stays) =>
    `No habría habitación para ${count(stays, "estancia")}. Busque huéspedes que figuren en ambos lados con dos nombres.`,
  hasFeeds: "Quite los calendarios de los portales que gestiona Beds24, o cada estancia suya ocupará dos habitaciones.",
  connect: "Conectar con estos tipos",
  done: "Guardado. Las reservas empezarán a entrar y salir en un minuto.",
  webhook:
    "Para que las reservas lleguen en segundos, ponga esto en Beds24 como webhook de reservas de su propiedad. No lo comparta.",
};

export const channelManagerTexts = { en, es };
