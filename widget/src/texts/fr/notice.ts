import type en from "../en/notice";

export default {
  noPage: "Cette page ne peut pas être affichée",
  noPayment: "Ce lien de paiement ne peut pas être ouvert",
  wrongAddress: "Il n’y a aucune page à cette adresse. Veuillez vérifier qu’elle est bien écrite.",
  tryAgain: "Veuillez réessayer dans quelques minutes.",
  toBookingPage: "Aller à la page de réservation de l’hôtel",
} satisfies typeof en;
