// The widget of places nearby.
import type en from "../en/places";
import { count } from "./language";

export default {
  title: "À proximité",
  loading: "Recherche dans le guide de l’hôtel…",
  failed: "La recherche n’a pas abouti",
  recommendedBy: (hotel) => `Recommandé par ${hotel}`,
  places: (shown, total) =>
    shown < total ? `Les plus proches : ${shown} sur ${total}` : count(total, "lieu", "lieux"),
  asOf: (time) => `Ouvert ou fermé au ${time}, heure de l’hôtel. Les distances sont à vol d’oiseau depuis l’hôtel.`,
  open: "Ouvert",
  closed: "Fermé",
  always: "24 h/24",
  until: (time) => `jusqu’à ${time}`,
  opens: (time, day) => (day ? `ouvre ${day} à ${time}` : `ouvre à ${time}`),
  noHours: "Horaires non indiqués",
  walk: (minutes) => `${minutes} min à pied`,
  rating: (rating) => `Note : ${rating} sur 5`,
  price: (level) => `Niveau de prix ${level} sur 4`,
  map: "Plan",
  mapOf: (name) => `Plan : ${name}`,
  showMore: (more) => `En voir ${more} de plus`,
  showFewer: "En voir moins",
  assumedHotel: "Ces lieux sont proches de l’hôtel. Si vous pensiez à un autre endroit, dites-le dans le chat.",
  outsideArea: (area) => `Le guide n’en recense pas dans ce secteur (${area}). Voici les plus proches.`,
  whichPlace: "De quel lieu parlez-vous ?",
  answerInChat: "Veuillez répondre dans le chat.",
  nothing: "Aucun lieu à afficher",
  notCovered: (place) => `Le guide de l’hôtel ne couvre pas « ${place} ». Il recense des lieux proches de l’hôtel.`,
  filteredOut:
    "Le guide recense des lieux de ce genre, mais aucun ne répond à tous vos critères. Essayez d’en retirer.",
  notInGuide: "Le guide de l’hôtel ne recense rien de ce genre. La réception pourra peut-être vous renseigner.",
  noGuide: "L’hôtel n’a pas de guide des environs. La réception pourra peut-être vous aider.",
} satisfies typeof en;
