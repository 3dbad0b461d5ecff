// The words for seasons, prices and stay rules.
import type en from "../en/seasons";
import { count } from "./language";

export default {
  title: "Saisons et prix",
  intro: "Votre grille tarifaire : le prix de chaque type de chambre, saison par saison.",
  hasOtherPrices:
    "Certains de vos prix figurent sous « Majorations et autres prix » : un champ peut donc être vide ici alors que la chambre est en vente.",
  standard: "Prix standard",
  standardHint: "Une nuit pour toute la chambre, en dehors des saisons. Une nuit sans aucun prix n’est pas en vente.",
  baseRate: "Prix de base",
  baseRateHint: "Pour les types de chambre sans prix ci-dessous. Les majorations de leurs équipements s’y ajoutent.",
  seasons: "Saisons",
  seasonsHint:
    "Si deux saisons se chevauchent, ajoutez la plus courte en dernier. Supprimer une saison supprime aussi les prix, suppléments et conditions qui lui sont propres.",
  addSeason: "Ajouter une saison",
  numbered: (place) => `Saison ${place}`,
  seasonName: "Nom de la saison",
  plainName: "Donnez-lui un nom fait de lettres, de chiffres et d’espaces.",
  nameTaken: "Une autre saison porte ce nom.",
  everyYear: "Chaque année",
  month: "Mois",
  addDates: "Ajouter des dates",
  removeDates: "Supprimer ces dates",
  bothNights: "Indiquez la première et la dernière nuit.",
  backwards: "La dernière nuit précède la première.",
  weekdays: "Ou ces nuits de chaque semaine, toute l’année",
  pricesInSeason: "Une nuit pendant cette saison",
  others: "Majorations et autres prix",
  othersHint:
    "Par exemple 10 % de plus le week-end, ou un prix par personne ou à la semaine. Les majorations se cumulent. Entre deux prix, celui qui est placé le plus bas dans cette liste l’emporte.",
  addLine: "Ajouter une majoration ou un prix",
  way: "Nature",
  ways: {
    percent: "Un pourcentage en plus ou en moins",
    amount: "Un montant en plus ou en moins",
    price: "Un prix à part",
  },
  change: "Variation",
  changeHint: "Écrivez -10 pour retrancher 10.",
  rules: "Règles de séjour",
  rulesHint: "Séjours minimums et périodes de fermeture.",
  addRule: "Ajouter une règle",
  rule: "Règle",
  minStay: "Séjour minimum (nuits)",
  maxStay: "Séjour maximum (nuits)",
  atLeast: (nights) => `Au moins ${count(nights, "nuit")}`,
  atMost: (nights) => `Au plus ${count(nights, "nuit")}`,
  bans: {
    stopSell: "Fermé",
    closedToArrival: "Pas d’arrivées",
    closedToDeparture: "Pas de départs",
    wholeWeeks: "Semaines entières uniquement",
  },
} satisfies typeof en;
