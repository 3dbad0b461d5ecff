// The words for what children and further guests pay.
import { count } from "../../../i18n";

const en = {
  title: "Children and extra beds",
  intro: "What children pay, and a third or fourth guest.",
  bands: "Children by age",
  bandsHint:
    "Youngest first. Each price comes on top of the room's. With nothing on this screen, children stay free in a room that is priced as a whole.",
  addBand: "Add an age group",
  upTo: (age: number): string => `Up to age ${age}`,
  maxAge: "Up to and including age",
  aNight: "Price a night",
  free: "free",
  inCot: "in a cot",
  bed: "Takes one of the room's beds",
  adultAge: "Counts as an adult from age",
  lines: "Further guests",
  linesHint: "Guests are counted oldest first. If a room's price is for two, add a price from guest number 3.",
  addLine: "Add a price for further guests",
  anyGuest: "Any guest",
  placeSo: (range: string): string => `Guest ${range}`,
  agesSo: (range: string): string => `Age ${range}`,
  fromPlace: "From guest number",
  toPlace: "Up to guest number",
  fromAge: "From age",
  toAge: "Up to age",
  pays: "Such a guest pays",
  ways: { price: "A fixed price", percent: "A percentage less than an adult" },
  change: "Change",
  changeHint: "Write -50 for half price.",
};

const es: typeof en = {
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
};

export const childrenTexts = { en, es };
