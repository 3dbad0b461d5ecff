// The words for the hotel's answers to guests' questions.
import type en from "../en/faq";

export default {
  title: "Preguntas y respuestas",
  intro: "Lo que preguntan los huéspedes, respondido con sus palabras.",
  list: "Sus respuestas",
  listHint: "Los asistentes responden con ellas a los huéspedes. Diga también lo que no tiene.",
  add: "Añadir una pregunta",
  question: "Pregunta",
  example: "¿Hay aparcamiento?",
  answer: "Respuesta",
  answerHint: "Si menciona un precio o una regla, cámbiela cuando cambien.",
  words: "Otras palabras que usan los huéspedes, en cualquier idioma",
} satisfies typeof en;
