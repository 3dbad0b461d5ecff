// The words that the owner's forms share.
import type en from "../en/form";
import { count } from "./language";

export default {
  save: "Vérifier et enregistrer",
  discard: "Abandonner",
  reallyDiscard: "Abandonner toutes les modifications ?",
  saved: "Enregistré. Les clients le voient dès maintenant.",
  unchanged: "Rien n’a changé ; il n’y a donc rien à enregistrer.",
  seeFields: "Rien n’a été enregistré. Veuillez corriger ce qui est signalé, et réessayer.",
  notSaved: "Rien n’a été enregistré, pour la raison suivante :",
  mayBeSaved:
    "Aucune réponse n’est arrivée : l’enregistrement a peut-être abouti. Enregistrez de nouveau pour le savoir ; rien n’est enregistré deux fois.",
  isDemo:
    "Ceci est l’hôtel de démonstration, fait pour essayer. Pour le remplacer par le vôtre, suivez le guide sous Premiers pas.",

  review: "Vérifiez vos modifications",
  notSavedYet: "Rien n’est encore enregistré. Les réservations déjà faites gardent leurs prix et leurs conditions.",
  reviewAgain:
    "Quelqu’un vient d’enregistrer une autre modification, qui est conservée. Veuillez vérifier les vôtres une nouvelle fois.",
  confirm: "Enregistrer",
  back: "Retour",
  warnings: "Est-ce bien ce que vous voulez ?",
  replacesDemo: (bookings) =>
    `Cela remplace l’hôtel de démonstration${bookings ? `, et supprime ${count(bookings, "réservation d’essai", "réservations d’essai")}` : ""}.`,
  samples: "Ce que les clients paieraient au total",
  samplesAlike: "Les séjours testés coûtent autant qu’avant.",
  asInFile: "Tel que l’écrit le fichier de l’hôtel",
  stay: "Séjour",
  before: "Actuellement",
  after: "Après",
  notSold: "Non vendu",

  clash: "Quelqu’un d’autre l’a aussi modifié",
  clashHint:
    "Vous avez tous deux modifié ce qui figure ici. Choisissez la version à garder. Toutes les autres modifications, les vôtres comme les siennes, sont conservées.",
  mine: "Votre version",
  theirs: "Sa version",
  removed: "Supprimé",
  keepMine: "Garder la mienne",
  takeTheirs: "Garder la sienne",

  required: "Veuillez remplir ce champ.",
  atLeast: (least) => `Saisissez ${least} ou plus.`,
  between: (least, most) => `Saisissez un nombre de ${least} à ${most}.`,
  name: "Nom",
  description: "Description",
  onePerLine: "Un par ligne.",
  unnamed: "Nouveau",
  hasFault: "À corriger",
  remove: "Supprimer",
  up: "Monter",
  down: "Descendre",
  more: "Autres réglages",
  showMore: (left) => `Voir plus (encore ${left})`,
  fileOnly:
    "Également défini, et conservé tel quel. Pour le modifier, demandez à Claude ou modifiez le fichier de l’hôtel :",

  price: "Prix",
  byGuests: "Dépend du nombre de personnes",
  guests: (guests) => count(guests, "personne"),
  per: "Facturation",
  units: {
    night: "par nuit",
    personNight: "par personne et par nuit",
    week: "par semaine",
    personWeek: "par personne et par semaine",
    stay: "par séjour",
    person: "par personne, une fois",
  },

  conditions: "Seulement pour certaines dates, chambres ou durées",
  only: {
    season: "Seulement ces saisons",
    days: "Seulement ces nuits",
    rooms: "Seulement ces types de chambre",
    package: "Seulement ces formules",
  },
  firstNight: "Première nuit",
  lastNight: "Dernière nuit",
  minNights: "Seulement les séjours d’au moins (nuits)",
  since: (day) => `à partir du ${day}`,
  until: (day) => `jusqu’au ${day}`,
  nightsOrMore: (nights) => `${count(nights, "nuit")} ou plus`,
  nightsOf: (range) => `nuits : ${range}`,

  sections: {
    hotel: "Hôtel",
    rooms: "Types de chambre",
    features: "Équipements",
    keywords: "Mots pour les équipements",
    packages: "Formules",
    seasons: "Saisons",
    rates: "Prix",
    guests: "Enfants et personnes supplémentaires",
    offers: "Offres et codes",
    extras: "Suppléments",
    taxes: "Taxes",
    terms: "Conditions",
    restrictions: "Règles de séjour",
    feeds: "Autres calendriers",
    channelManager: "Channel manager",
    pms: "Logiciel de l’hôtel",
    guide: "Lieux à proximité",
    faq: "Questions et réponses",
  },
} satisfies typeof en;
