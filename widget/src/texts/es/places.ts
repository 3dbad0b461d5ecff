// The widget of places nearby.
import type en from "../en/places";
import { count } from "./language";

export default {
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
  nothing: "No hay lugares que mostrar",
  notCovered: (place) => `La guía del hotel no cubre «${place}». Solo incluye lugares cercanos al hotel.`,
  filteredOut:
    "La guía tiene lugares de este tipo, pero ninguno cumple todo lo que pide. Pruebe con menos condiciones.",
  notInGuide: "La guía del hotel no incluye nada de este tipo. Quizá en recepción conozcan alguno.",
  noGuide: "El hotel no tiene guía de la zona. En recepción podrán ayudarle.",
} satisfies typeof en;
