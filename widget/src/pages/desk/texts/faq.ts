// The words for the hotel's answers to guests' questions.

const en = {
  title: "Questions and answers",
  intro: "What guests ask, answered in your own words.",
  list: "Your answers",
  listHint: "Assistants answer guests from these. Say what you do not have, too.",
  add: "Add a question",
  question: "Question",
  example: "Is there parking?",
  answer: "Answer",
  answerHint: "If it names a price or a rule, change it whenever you change those.",
  words: "Other words that guests use for it, in any language",
};

const es: typeof en = {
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
};

export const faqTexts = { en, es };
