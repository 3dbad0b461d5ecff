// The words for extras.
import type en from "../en/extras";

export default {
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
} satisfies typeof en;
