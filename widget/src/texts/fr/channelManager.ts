// Connecting the channel manager.
import type en from "../en/channelManager";
import { count, plural } from "./language";

export default {
  title: "Channel manager",
  intro: "Partagez vos chambres avec Booking.com, Airbnb et d’autres plateformes grâce à Beds24.",
  demo: "Configurez d’abord votre propre hôtel. Les réservations d’essai de la démo fermeraient de vraies chambres.",
  hint: "Leurs réservations arrivent ici et les vôtres leur sont transmises, afin qu’aucune nuit ne soit vendue deux fois.",
  makeCode: "Dans les paramètres API de Beds24, générez un code d’invitation qui autorise :",
  inviteCode: "Code d’invitation",
  hasKey: "Une clé est enregistrée. Il ne vous faut un nouveau code que si elle ne fonctionne plus.",
  property: "Quel établissement correspond à cet hôtel ?",
  choose: "Choisir",
  showRooms: "Voir les types de chambre",
  test: "Tester Beds24",
  works: "Beds24 répond, et la clé donne accès à votre établissement.",
  without: "Les réservations ne seront plus échangées : une nuit pourra être vendue à la fois ici et là-bas.",
  pairs: (property) => `Types de chambre : ${property}`,
  pairsHint: "Pour chacun des vôtres, vérifiez son équivalent dans Beds24.",
  withRooms: (name, rooms) => `${name} (${count(rooms, "chambre")})`,
  notSold: "Non vendu là-bas",
  pairOne: "Choisissez au moins un type de chambre.",
  theirPrices: "Vendre aux prix et aux séjours minimums définis dans Beds24",
  review: "Vérifier",
  wouldHappen: "Rien n’est encore enregistré. Voici ce qui se passerait :",
  comeIn: "Réservations reçues",
  goOut: "Vos chambres transmises",
  matched: "Déjà des deux côtés",
  closedNights: "Nuits fermées ici",
  overbooked: (stays) =>
    `${count(stays, "séjour")} ${plural(stays, "ne trouverait", "ne trouveraient")} pas de chambre ici. Cherchez les clients présents des deux côtés sous deux noms.`,
  hasFeeds:
    "Supprimez les calendriers des plateformes que Beds24 dessert, sinon chacun de leurs séjours occupera deux chambres.",
  connect: "Connecter avec ces types",
  done: "Enregistré. Les réservations commenceront à s’échanger d’ici une minute.",
  webhook:
    "Pour recevoir les réservations en quelques secondes, saisissez ceci comme webhook de réservation de votre établissement dans Beds24. Gardez-le confidentiel.",
} satisfies typeof en;
