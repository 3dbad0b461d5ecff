// The words for extras and taxes.

const extraEn = {
  title: "Extras",
  intro: "What guests can add to a stay, and fees such as final cleaning.",
  list: "Your extras",
  listHint: "Guests choose them as they book. One that is always charged is in every price that they see.",
  add: "Add an extra",
  example: "Parking",
  way: "It costs",
  ways: { price: "A fixed price", percent: "A share of the nights' price" },
  share: "Share",
  change: "Change",
  varies: "several prices",
  variants: "Different prices by season or room type",
  addVariant: "Add a price",
  compulsory: "Always charged: guests cannot leave it out",
  alwaysCharged: "always charged",
  counted: "Guests can ask for several",
  maxCount: "At most, per room",
  onSite: "Paid on arrival, and no part of a deposit",
  requires: "Only in rooms with",
};

const extraEs: typeof extraEn = {
  title: "Extras",
  intro: "Lo que se puede añadir a una estancia, y cargos como la limpieza final.",
  list: "Sus extras",
  listHint: "Los huéspedes los eligen al reservar. Los que se cobran siempre van en todos los precios que ven.",
  add: "Añadir un extra",
  example: "Aparcamiento",
  way: "Cuesta",
  ways: { price: "Un precio fijo", percent: "Una parte del precio de las noches" },
  share: "Parte",
  change: "Variación",
  varies: "varios precios",
  variants: "Precios distintos por temporada o tipo de habitación",
  addVariant: "Añadir un precio",
  compulsory: "Se cobra siempre: el huésped no puede quitarlo",
  alwaysCharged: "se cobra siempre",
  counted: "Se pueden pedir varios",
  maxCount: "Como máximo, por habitación",
  onSite: "Se paga a la llegada y no entra en el anticipo",
  requires: "Solo en habitaciones con",
};

export const extraTexts = { en: extraEn, es: extraEs };

const taxEn = {
  title: "Taxes",
  intro: "VAT, sales tax and tourist tax.",
  list: "Your taxes",
  listHint: "Guests always see the total with every tax in it.",
  add: "Add a tax",
  example: "Tourist tax",
  ways: {
    percent: "A percentage",
    perPersonNight: "An amount per person and night",
    perNight: "An amount per room and night",
    perStay: "An amount per stay",
  },
  rate: "Rate",
  amount: "Amount",
  exempt: "Not charged under age",
  maxNights: "Charged for at most (nights)",
  included: "My prices already include it",
  isIncluded: "included",
};

const taxEs: typeof taxEn = {
  title: "Impuestos",
  intro: "IVA y tasa turística.",
  list: "Sus impuestos",
  listHint: "Los huéspedes siempre ven el total con todos los impuestos.",
  add: "Añadir un impuesto",
  example: "Tasa turística",
  ways: {
    percent: "Un porcentaje",
    perPersonNight: "Un importe por persona y noche",
    perNight: "Un importe por habitación y noche",
    perStay: "Un importe por estancia",
  },
  rate: "Tipo",
  amount: "Importe",
  exempt: "No se cobra a menores de",
  maxNights: "Se cobra como máximo (noches)",
  included: "Mis precios ya lo incluyen",
  isIncluded: "incluido",
};

export const taxTexts = { en: taxEn, es: taxEs };
