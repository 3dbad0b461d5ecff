// What the desk says of trouble with the channel manager.
import type { AttentionItem } from "../../../wire.gen";

type Trouble = (item: AttentionItem, dates: string) => [headline: string, advice: string];

export const enManager = {
  manager_unsent: () => [
    "Bookings or blocks are not reaching the channel manager",
    "They wait here, and are sent again. If this lasts, close the last free rooms there.",
  ],
  manager_stale: () => [
    "Bookings from Beds24 are not coming in",
    "Look there for new ones, and tell whoever runs the hotel's server.",
  ],
  manager_key: () => ["The key to Beds24 does not work", "Make a new invite code in Beds24, and connect again."],
  manager_credits: () => [
    "Beds24 takes no more calls for the moment",
    "That passes within 5 minutes. If it keeps happening, ask Beds24 for more credits.",
  ],
  manager_list: () => [
    "Beds24's list of bookings looks wrong",
    "Nothing was freed. Look there, and tell whoever runs the hotel's server.",
  ],
  manager_unmapped: ({ name }) => [
    `Bookings of “${name}” in Beds24 take no room here`,
    "If you sell those rooms here, map that room type to its kind. If not, list it under notSoldHere in the hotel file.",
  ],
  manager_type: ({ name }) => [
    `${name} is mapped to a room type that Beds24 does not have`,
    "It cannot be booked until you correct the mapping.",
  ],
  manager_count: ({ name }) => [`Beds24 has a different number of rooms of ${name}`, "Make the two agree."],
  manager_prices: () => [
    "Prices from Beds24 are not coming in",
    "Rooms sell at the last prices read, and those with none are closed. Tell whoever runs the hotel's server.",
  ],
  manager_rejected: () => [
    "Beds24 refused a booking, though the room seems to be free",
    "The guest was turned away, and others may be. Look there for the cause, such as a minimum stay.",
  ],
  manager_feed: ({ name }) => [
    `Beds24 is not told of the nights that ${name} takes`,
    "They can be sold twice. Connect that channel to Beds24, and take it out here.",
  ],
  manager_currency: () => ["Beds24 has another currency", "Prices are not converted. Use one currency."],
  manager_altered: (_item, dates) => [
    `A booking or block of yours was changed in Beds24, ${dates}`,
    "The guest has not been told. Undo it there and make any change here, or cancel it here.",
  ],
  manager_stray: ({ name }, dates) => [
    `Number ${name} in Beds24 is marked as ours, but is not here, ${dates}`,
    "Its nights are blocked. Cancel it there and, if the guest is coming, enter a new booking.",
  ],
  manager_refused: ({ name }, dates) => [
    `Number ${name} in Beds24 could not be stored, ${dates}`,
    "Correct it there, or block a room for it here.",
  ],
} satisfies Record<string, Trouble>;

export const esManager: Record<keyof typeof enManager, Trouble> = {
  manager_unsent: () => [
    "Hay reservas o bloqueos que no llegan al channel manager",
    "Esperan aquí y se vuelven a enviar. Si esto se alarga, cierre allí las últimas habitaciones libres.",
  ],
  manager_stale: () => [
    "No llegan las reservas de Beds24",
    "Mire allí si hay nuevas y avise a quien lleva el servidor del hotel.",
  ],
  manager_key: () => ["La clave de Beds24 no funciona", "Cree otro código de invitación en Beds24 y conecte de nuevo."],
  manager_credits: () => [
    "Beds24 no admite más llamadas por ahora",
    "Se pasa en 5 minutos. Si se repite, pida más créditos a Beds24.",
  ],
  manager_list: () => [
    "La lista de reservas de Beds24 parece errónea",
    "No se ha liberado nada. Mire allí y avise a quien lleva el servidor del hotel.",
  ],
  manager_unmapped: ({ name }) => [
    `Las reservas de «${name}» en Beds24 no ocupan habitación aquí`,
    "Si vende aquí esas habitaciones, asocie ese tipo con el suyo. Si no, póngalo en notSoldHere en el archivo del hotel.",
  ],
  manager_type: ({ name }) => [
    `${name} está asociada a un tipo que Beds24 no tiene`,
    "No se puede reservar hasta que lo corrija.",
  ],
  manager_count: ({ name }) => [`Beds24 tiene otro número de habitaciones de ${name}`, "Haga que coincidan."],
  manager_prices: () => [
    "No llegan los precios de Beds24",
    "Se vende a los últimos precios leídos, y lo que no tiene está cerrado. Avise a quien lleva el servidor del hotel.",
  ],
  manager_rejected: () => [
    "Beds24 ha rechazado una reserva, aunque la habitación parece libre",
    "El huésped no pudo reservar, y puede pasarles a otros. Busque allí la causa, como una estancia mínima.",
  ],
  manager_feed: ({ name }) => [
    `Beds24 no sabe de las noches que ocupa ${name}`,
    "Pueden venderse dos veces. Conecte ese canal a Beds24 y quítelo de aquí.",
  ],
  manager_currency: () => ["Beds24 tiene otra moneda", "Los precios no se convierten. Use una sola moneda."],
  manager_altered: (_item, dates) => [
    `Una reserva o un bloqueo suyo se cambió en Beds24, ${dates}`,
    "No se ha avisado al huésped. Deshágalo allí y haga el cambio aquí, o cancele aquí.",
  ],
  manager_stray: ({ name }, dates) => [
    `El número ${name} de Beds24 figura como nuestro, pero no está aquí, ${dates}`,
    "Sus noches están bloqueadas. Cancélelo allí y, si el huésped viene, cree otra reserva.",
  ],
  manager_refused: ({ name }, dates) => [
    `El número ${name} de Beds24 no se pudo guardar, ${dates}`,
    "Corríjalo allí o bloquee aquí una habitación.",
  ],
};
