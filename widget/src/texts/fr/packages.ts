// The words for packages.
import type en from "../en/packages";

export default {
  title: "Formules",
  intro: "Petit-déjeuner inclus, demi-pension, tarif réduit non remboursable.",
  list: "Vos formules",
  listHint:
    "Sans formule, les chambres sont vendues telles quelles. Dès qu’il y en a une, les clients doivent choisir : ajoutez donc aussi « Chambre seule » si vous la proposez. Supprimer une formule supprime aussi les prix qui lui sont propres.",
  add: "Ajouter une formule",
  example: "Demi-pension",
  includes: "Ce qu’elle comprend",
  perAdult: "En plus, par adulte et par nuit",
  perChild: "En plus, par enfant et par nuit",
  perAdultSo: (amount) => `+${amount} par adulte`,
  change: "Variation du prix de la chambre",
  changeHint: "Écrivez -10 pour 10 % de moins.",
  refundable: "Annulable à vos conditions habituelles",
  nonRefundable: "non remboursable",
  words: "Autres mots employés par les clients",
} satisfies typeof en;
