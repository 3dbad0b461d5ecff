// The words for what children and further guests pay.
import type en from "../en/children";
import { count } from "./language";

export default {
  title: "Niños y camas supletorias",
  intro: "Lo que pagan los niños y un tercer o cuarto huésped.",
  bands: "Niños por edad",
  bandsHint:
    "De menor a mayor. Cada precio se suma al de la habitación. Si esta pantalla está vacía, los niños no pagan en una habitación con precio único.",
  addBand: "Añadir un grupo de edad",
  upTo: (age) => `Hasta ${count(age, "año")}`,
  maxAge: "Hasta la edad de (inclusive)",
  aNight: "Precio por noche",
  free: "gratis",
  inCot: "en cuna",
  bed: "Ocupa una de las plazas de la habitación",
  adultAge: "Cuenta como adulto desde la edad de",
  lines: "Huéspedes adicionales",
  linesHint:
    "Los huéspedes se cuentan de mayor a menor. Si el precio de la habitación es para dos, añada un precio desde el huésped número 3.",
  addLine: "Añadir un precio para huéspedes adicionales",
  anyGuest: "Cualquier huésped",
  placeSo: (range) => `Huésped ${range}`,
  agesSo: (range) => `Edad ${range}`,
  fromPlace: "Desde el huésped número",
  toPlace: "Hasta el huésped número",
  fromAge: "Desde la edad de",
  toAge: "Hasta la edad de",
  pays: "Ese huésped paga",
  ways: { price: "Un precio fijo", percent: "Un porcentaje menos que un adulto" },
  change: "Variación",
  changeHint: "Escriba -50 para la mitad.",
} satisfies typeof en;
