// The words for the hotel's answers to guests' questions.
import type en from "../en/faq";

export default {
  title: "Fragen und Antworten",
  intro: "Was Gäste fragen, in Ihren eigenen Worten beantwortet.",
  list: "Ihre Antworten",
  listHint: "Assistenten antworten Gästen auf dieser Grundlage. Nennen Sie auch, was Sie nicht anbieten.",
  add: "Frage hinzufügen",
  question: "Frage",
  example: "Gibt es Parkplätze?",
  answer: "Antwort",
  answerHint: "Nennt sie einen Preis oder eine Regel, passen Sie sie bei jeder Änderung mit an.",
  words: "Andere Wörter, die Gäste dafür verwenden, in jeder Sprache",
} satisfies typeof en;
