import type en from "../en/translations";

export default {
  title: "Traductions",
  intro: "Vos propres textes dans les langues de vos clients, et ce qui manque encore.",
  textsIn: "Langue des textes",
  ownHint: "Vous y rédigez vos textes. Ajoutez d’autres langues dans Traductions.",
  standIn: (text) => `Tant que ce champ est vide, les clients lisent une traduction\u00a0: «\u00a0${text}\u00a0»`,
  inLanguage: (text, language) => `${text} (${language})`,
  number: (place) => `Nº\u00a0${place}`,
  alt: "Ce qu’elle montre",
  languages: "Langues",
  languagesHint: (own) =>
    `Là où une traduction manque, les clients lisent le texte dans la langue de l’hôtel (${own}).`,
  missing: (texts) => `${texts} à traduire`,
  complete: "Complet",
  another: "Autre langue",
  anotherHint: "Les clients y reçoivent vos textes, avec des boutons et des e-mails dans une langue que nous avons.",
  claude: "Faire traduire par Claude",
  claudeHint:
    "Connectez Claude à votre hôtel et envoyez-lui ceci. Il vous montre les traductions avant tout enregistrement. Faites relire vos textes juridiques par une personne qui maîtrise la langue.",
  request: (language) => `Traduis les textes de mon hôtel qui ne sont pas encore traduits. Langue\u00a0: ${language}.`,
  token: "Obtenir un jeton pour Claude",
  showAll: "Afficher aussi ce qui est traduit ou n’a pas besoin de l’être",
  nothingMissing: "Rien ne manque dans cette langue.",
} satisfies typeof en;
