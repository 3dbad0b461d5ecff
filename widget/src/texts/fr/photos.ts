// The words for photos.
import type en from "../en/photos";

export default {
  title: "Photos",
  intro: "Ajoutez des photos de l’établissement et de chaque type de chambre, la plus belle en premier.",
  house: "L’établissement",
  houseHint: "La façade, la salle du petit-déjeuner, le jardin.",
  drop: "Déposez des photos ici",
  tooMany: (most) => `Il y a ici de la place pour ${most} photos ; les autres ont été ignorées.`,
  photo: (place) => `Photo ${place}`,
  first: "Affichée en premier",
  shows: "Ce qu’elle montre",
  showsExample: "Pour les clients qui ne la voient pas",
  earlier: (place) => `Avancer la photo ${place}`,
  later: (place) => `Reculer la photo ${place}`,
  remove: (place) => `Supprimer la photo ${place}`,
  logo: "Votre logo",
  dropLogo: "Déposez votre logo ici",
  removeLogo: "Supprimer le logo",
} satisfies typeof en;
