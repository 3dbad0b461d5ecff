// Connecting the channel manager.
import type en from "../en/channelManager";
import { count } from "./language";

export default {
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
} satisfies typeof en;
