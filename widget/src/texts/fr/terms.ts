// The words for the terms of cancelling and paying.
import type en from "../en/terms";
import { count } from "./language";

export default {
  title: "Conditions et acompte",
  intro: "Ce que coûte une annulation, et ce qui confirme une réservation.",
  cancelling: "Annulation",
  paying: "Paiement",
  overruled: {
    cancellation:
      "Ces réglages sont sans effet, car les conditions particulières ci-dessous fixent les frais de tous les séjours.",
    guarantee:
      "Les conditions particulières ci-dessous décident de la confirmation de toutes les réservations, quel que soit le choix fait ici.",
    deposit:
      "Les conditions particulières ci-dessous fixent l’acompte de tous les séjours, quelle que soit la valeur saisie ici.",
  },
  depositWhole:
    "Ici, 100 % signifie aucun acompte. Pour demander la totalité à l’avance, ajoutez des conditions particulières.",
  freeUntil: "Annulation gratuite jusqu’à",
  beforeCheckIn: (hours) =>
    hours === 0
      ? "L’heure d’arrivée"
      : `${hours % 24 ? count(hours, "heure") : count(hours / 24, "jour")} avant l’arrivée`,
  afterThat: "Ensuite, elle coûte",
  sums: { percent: "Une part du prix", nights: "Les premières nuits", amount: "Un montant fixe" },
  share: "Part",
  amount: "Montant",
  nights: "Nombre de nuits",
  nightsOf: (nights) => count(nights, "nuit"),
  guarantee: "Une réservation est confirmée",
  guarantees: {
    none: "Immédiatement",
    email: "Quand le client suit le lien de notre e-mail",
    card: "Quand le client a enregistré une carte",
    transfer: "À la réception du virement",
    payment: "Quand le client a payé par carte",
  },
  guaranteeHints: {
    none: "Le plus simple, mais n’importe qui peut alors prendre vos chambres sous un faux nom.",
    email: "Les clients ne peuvent pas réserver tant que la messagerie n’est pas connectée.",
    card: "Rien n’est débité. Les clients ne peuvent pas réserver tant que Stripe n’est pas connecté.",
    transfer:
      "Vous saisissez vous-même le virement reçu. Les clients ne peuvent pas réserver tant que la messagerie n’est pas connectée.",
    payment: "Les clients ne peuvent pas réserver tant que Stripe n’est pas connecté.",
  },
  deposit: "Acompte",
  depositTaken: "Réglé à la réservation. Laissez vide pour encaisser la totalité.",
  depositStated:
    "Les clients sont informés qu’il est dû, et vous l’encaissez vous-même. Laissez vide pour ne pas en demander.",
  bankDetails: "Coordonnées bancaires",
  bankDetailsHint: "Titulaire et numéro du compte, tels que les clients doivent les lire.",
  holdMinutes: "Garder la chambre en option (minutes)",
  transferDays: "Attendre un virement (jours)",
  special: "Conditions particulières",
  specialHint:
    "Pour des frais qui augmentent à l’approche de l’arrivée, ou d’autres conditions selon la saison ou la formule. Elles priment sur celles ci-dessus, et la plus basse dans cette liste l’emporte.",
  addSpecial: "Ajouter des conditions",
  everyStay: "Tous les séjours",
  someStays: "Certains séjours",
  steps: { after: "S’applique après", from: "S’applique dès" },
  fromBooking: "Le moment de la réservation",
  arrivalDay: "Le jour de l’arrivée",
  beforeArrival: (length) => `${length} avant l’arrivée`,
  fee: "Frais",
  addStep: "Ajouter des frais d’annulation",
  removeStep: "Supprimer ces frais",
  noShow: "Frais de non-présentation",
  addNoShow: "Ajouter des frais de non-présentation",
  addDeposit: "Ajouter un acompte",
  balanceDue: "Échéance du solde",
  asUsual: "Comme pour les autres séjours",
} satisfies typeof en;
