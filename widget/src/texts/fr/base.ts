// The words that several pages use.
import type en from "../en/base";
import { count } from "./language";

export default {
  nights: (nights) => count(nights, "nuit"),
  room: (number) => `Chambre ${number}`,
  adults: "Adultes",
  children: "Enfants",
  childAge: (child) => `Âge de l’enfant ${child}`,
  firstName: "Prénom",
  lastName: "Nom",
  email: "E-mail",
  phone: "Téléphone",
  extras: "Suppléments",
  package: "Formule",
  cancellation: "Annulation",
  fee: "Frais d’annulation",
  refund: "Remboursement",
  paid: "Réglé",
  party: ({ numberOfAdults = 0, childAges, numberOfChildren = childAges?.length }) =>
    count(numberOfAdults, "adulte") + (numberOfChildren ? `, ${count(numberOfChildren, "enfant")}` : ""),

  legal: { terms: "Conditions", privacy: "Confidentialité", legal: "Mentions légales" },
  youAccept: "En réservant, vous acceptez les ",
  colon: "\u00a0: ",
  optional: (label) => `${label} (facultatif)`,

  retry: "Réessayer",
  fewer: (what) => `Moins : ${what}`,
  more: (what) => `Plus : ${what}`,
  serverError: "Une erreur s’est produite. Veuillez réessayer.",
  crashed: "Cette vue n’a pas pu s’afficher",
  rateLimited: (seconds) =>
    `Trop de demandes. Veuillez réessayer dans ${seconds > 90 ? count(Math.ceil(seconds / 60), "minute") : count(seconds, "seconde")}.`,
  failures: {
    ERR_NETWORK_FAILURE: "Connexion perdue. Vérifiez votre accès à Internet et réessayez.",
    ERR_TIMEOUT: "La réponse a trop tardé. Veuillez réessayer.",
    ERR_BUSY: "Nous sommes très sollicités. Veuillez réessayer dans un instant.",
    ERR_NO_DATA: "Rien n’est arrivé du chat. Veuillez y renouveler votre demande.",
  },
} satisfies typeof en;
