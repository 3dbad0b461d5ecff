// The words for taxes.
import type en from "../en/taxes";

export default {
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
} satisfies typeof en;
