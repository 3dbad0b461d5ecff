// The words for the hotel's answers to guests' questions.

export default {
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
