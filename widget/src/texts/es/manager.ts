// What the desk says of trouble with the channel manager.
import type en from "../en/manager";

export default {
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
} satisfies typeof en;
