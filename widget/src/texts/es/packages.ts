// The words for packages.
import type en from "../en/packages";

export default {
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
} satisfies typeof en;
