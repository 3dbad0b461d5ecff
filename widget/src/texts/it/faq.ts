// The words for the hotel's answers to guests' questions.
import type en from "../en/faq";

export default {
  title: "Domande e risposte",
  intro: "Ciò che chiedono gli ospiti, con le sue risposte.",
  list: "Le sue risposte",
  listHint: "Gli assistenti le usano per rispondere agli ospiti. Indichi anche ciò che non offre.",
  add: "Aggiungi una domanda",
  question: "Domanda",
  example: "C’è un parcheggio?",
  answer: "Risposta",
  answerHint: "Se cita un prezzo o una regola, la aggiorni ogni volta che li modifica.",
  words: "Altre parole usate dagli ospiti, in qualsiasi lingua",
} satisfies typeof en;
