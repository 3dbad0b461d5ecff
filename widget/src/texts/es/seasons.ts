// The words for seasons, prices and stay rules.
import type en from "../en/seasons";
import { count } from "./language";

export default {
  title: "Temporadas y precios",
  intro: "Su tarifa: lo que cuesta cada tipo de habitación en cada temporada.",
  hasOtherPrices:
    "Algunos de sus precios están en «Suplementos y otros precios», así que un campo puede estar vacío aunque la habitación se venda.",
  standard: "Precios estándar",
  standardHint: "Una noche en la habitación entera, fuera de toda temporada. Una noche sin ningún precio no se vende.",
  baseRate: "Precio base",
  baseRateHint: "Para los tipos sin precio propio. Se le suman los suplementos de sus características.",
  seasons: "Temporadas",
  seasonsHint:
    "Si dos se solapan, añada la más corta al final. Al eliminar una temporada se eliminan los precios, extras y condiciones que son solo suyos.",
  addSeason: "Añadir una temporada",
  numbered: (place) => `Temporada ${place}`,
  seasonName: "Nombre de la temporada",
  plainName: "Dele un nombre con letras, cifras y espacios.",
  nameTaken: "Otra temporada tiene este nombre.",
  everyYear: "Cada año",
  month: "Mes",
  addDates: "Añadir más fechas",
  removeDates: "Eliminar estas fechas",
  bothNights: "Indique la primera y la última noche.",
  backwards: "La última noche es anterior a la primera.",
  weekdays: "O estas noches de cada semana, todo el año",
  pricesInSeason: "Una noche en esta temporada",
  others: "Suplementos y otros precios",
  othersHint:
    "Como un 10 % más el fin de semana, o un precio por persona o por semana. Los suplementos se suman. Entre dos precios, vale el que está más abajo.",
  addLine: "Añadir un suplemento o precio",
  way: "Se trata de",
  ways: { percent: "Un porcentaje más o menos", amount: "Un importe más o menos", price: "Un precio propio" },
  change: "Variación",
  changeHint: "Escriba -10 para restar 10.",
  rules: "Reglas de estancia",
  rulesHint: "Estancias mínimas y épocas de cierre.",
  addRule: "Añadir una regla",
  rule: "Regla",
  minStay: "Estancia mínima (noches)",
  maxStay: "Estancia máxima (noches)",
  atLeast: (nights) => `Al menos ${count(nights, "noche")}`,
  atMost: (nights) => `Como máximo ${count(nights, "noche")}`,
  bans: {
    stopSell: "Cerrado",
    closedToArrival: "Sin llegadas",
    closedToDeparture: "Sin salidas",
    wholeWeeks: "Solo semanas enteras",
  },
} satisfies typeof en;
