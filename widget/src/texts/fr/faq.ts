// The words for the hotel's answers to guests' questions.
import type en from "../en/faq";

export default {
  title: "Questions et réponses",
  intro: "Ce que demandent les clients, avec vos propres réponses.",
  list: "Vos réponses",
  listHint: "Les assistants s’en servent pour répondre aux clients. Dites aussi ce que vous ne proposez pas.",
  add: "Ajouter une question",
  question: "Question",
  example: "Y a-t-il un parking ?",
  answer: "Réponse",
  answerHint: "Si elle cite un prix ou une règle, mettez-la à jour quand ils changent.",
  words: "Autres mots employés par les clients, dans n’importe quelle langue",
} satisfies typeof en;
