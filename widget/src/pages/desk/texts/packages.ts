// The words for packages.

const en = {
  title: "Packages",
  intro: "Bed and breakfast, half board, a cheaper non-refundable rate.",
  list: "Your packages",
  listHint:
    "With none, rooms are sold as they are. Once there is one, guests must choose, so add “Room only” too if you sell that. Removing one also removes the prices that are only for it.",
  add: "Add a package",
  example: "Half board",
  includes: "What it includes",
  perAdult: "Added per adult and night",
  perChild: "Added per child and night",
  perAdultSo: (amount: string): string => `+${amount} per adult`,
  change: "Change to the room's price",
  changeHint: "Write -10 for 10% less.",
  refundable: "It can be cancelled on your usual terms",
  nonRefundable: "non-refundable",
  words: "Other words that guests use for it",
};

const es: typeof en = {
  title: "Paquetes",
  intro: "Alojamiento y desayuno, media pensión, una tarifa no reembolsable.",
  list: "Sus paquetes",
  listHint:
    "Sin paquetes, las habitaciones se venden tal cual. Si hay alguno, el huésped debe elegir: añada también «Solo alojamiento» si lo vende. Al eliminar uno se eliminan los precios que son solo suyos.",
  add: "Añadir un paquete",
  example: "Media pensión",
  includes: "Qué incluye",
  perAdult: "Suplemento por adulto y noche",
  perChild: "Suplemento por niño y noche",
  perAdultSo: (amount) => `+${amount} por adulto`,
  change: "Variación del precio de la habitación",
  changeHint: "Escriba -10 para un 10 % menos.",
  refundable: "Se puede cancelar con sus condiciones habituales",
  nonRefundable: "no reembolsable",
  words: "Otras palabras con que lo piden los huéspedes",
};

export const packageTexts = { en, es };
