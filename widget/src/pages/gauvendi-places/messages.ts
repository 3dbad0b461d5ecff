import { count } from "../../i18n";
import type { Messages } from "../../i18n";

const en = {
  title: "Places nearby",
  loading: "Looking in the hotel's guide…",
  failed: "The search did not work",
  recommendedBy: (hotel: string): string => `Recommended by ${hotel}`,
  places: (shown: number, total: number): string =>
    shown < total ? `Nearest ${shown} of ${total}` : count(total, "place"),
  asOf: (time: string): string =>
    `Open or closed as of ${time}, hotel time. Distances are in a straight line from the hotel.`,
  open: "Open",
  closed: "Closed",
  always: "24 hours",
  until: (time: string): string => `until ${time}`,
  opens: (time: string, day?: string): string => (day ? `opens ${day} at ${time}` : `opens at ${time}`),
  noHours: "Hours not listed",
  walk: (minutes: number): string => `${minutes} min walk`,
  rating: (rating: string): string => `Rated ${rating} out of 5`,
  price: (level: number): string => `Price level ${level} of 4`,
  map: "Map",
  mapOf: (name: string): string => `Map: ${name}`,
  showMore: (more: number): string => `Show ${more} more`,
  showFewer: "Show fewer",
  assumedHotel: "These are near the hotel. Say in the chat if you meant somewhere else.",
  outsideArea: (area: string): string => `The guide has none in ${area} itself. These are the nearest.`,
  whichPlace: "Which place do you mean?",
  answerInChat: "Please answer in the chat.",
  or: " or ",
  nothing: "No places to show",
  notCovered: (place: string): string => `The hotel's guide does not cover “${place}”. It lists places near the hotel.`,
  filteredOut: "The guide has places of this kind, but none meets every wish. Try with fewer.",
  notInGuide: "The hotel's guide lists nothing of this kind. The front desk may know of one.",
  noGuide: "The hotel has no guide to its neighbourhood. The front desk may be able to help.",
};

const es: typeof en = {
  title: "Lugares cercanos",
  loading: "Buscando en la guía del hotel…",
  failed: "La búsqueda no funcionó",
  recommendedBy: (hotel) => `Recomendado por ${hotel}`,
  places: (shown, total) =>
    shown < total ? `Los ${shown} más cercanos de ${total}` : count(total, "lugar", "lugares"),
  asOf: (time) => `Abierto o cerrado a fecha de ${time}, hora del hotel. Distancias en línea recta desde el hotel.`,
  open: "Abierto",
  closed: "Cerrado",
  always: "24 horas",
  until: (time) => `cierre: ${time}`,
  opens: (time, day) => (day ? `abre el ${day}, ${time}` : `abre hoy, ${time}`),
  noHours: "Horario no indicado",
  walk: (minutes) => `${minutes} min a pie`,
  rating: (rating) => `Valoración: ${rating} de 5`,
  price: (level) => `Nivel de precio ${level} de 4`,
  map: "Mapa",
  mapOf: (name) => `Mapa: ${name}`,
  showMore: (more) => `Ver ${more} más`,
  showFewer: "Ver menos",
  assumedHotel: "Estos están cerca del hotel. Si buscaba en otra zona, dígalo en el chat.",
  outsideArea: (area) => `La guía no tiene ninguno en ${area}. Estos son los más cercanos.`,
  whichPlace: "¿A qué lugar se refiere?",
  answerInChat: "Responda en el chat, por favor.",
  or: " o ",
  nothing: "No hay lugares que mostrar",
  notCovered: (place) => `La guía del hotel no cubre «${place}». Solo incluye lugares cercanos al hotel.`,
  filteredOut:
    "La guía tiene lugares de este tipo, pero ninguno cumple todo lo que pide. Pruebe con menos condiciones.",
  notInGuide: "La guía del hotel no incluye nada de este tipo. Quizá en recepción conozcan alguno.",
  noGuide: "El hotel no tiene guía de la zona. En recepción podrán ayudarle.",
};

export const messages: Messages<typeof en> = { en, es };
