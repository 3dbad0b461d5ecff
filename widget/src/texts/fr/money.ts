// The desk's words for a booking's money, and for where its guest is.
import type en from "../en/money";

export default {
  title: "Paiements",
  owes: (amount) => `Doit ${amount}`,
  overdue: (amount) => `${amount} en retard`,
  payBack: (amount) => `${amount} à rembourser`,
  hasPaid: (amount) => `a réglé ${amount}`,
  paidInFull: (amount) => `Soldée, ${amount}`,
  owed: "Reste dû",
  owedBack: "Vous devez au client",
  fees: "Frais",
  refunded: "Remboursé",
  overdueSince: (day) => `En retard depuis le ${day}`,
  cardSaved: "Le client a enregistré une carte, dont des frais peuvent être débités.",
  entries: "Toutes les écritures",
  kinds: {
    charged: ["Facturé", "Déduit de la facture"],
    paid: ["Réglé", "Paiement annulé"],
    refunded: ["Remboursé", "Remboursement annulé"],
  },
  methods: { cash: "Espèces", card: "Carte à l’hôtel", transfer: "Virement", other: "Autre" },
  online: "En ligne, par Stripe",

  unpaid: "Impayés",
  unpaidFrom: "Séjours à partir du",
  unpaidHint: "Effacez la date pour voir aussi les séjours plus anciens.",
  allPaid: "Personne ne doit rien.",

  recordPayment: "Saisir un paiement",
  recordRefund: "Saisir un remboursement",
  paymentHint:
    "Uniquement pour ce que vous avez encaissé vous-même. Ce que le client paie en ligne s’enregistre automatiquement.",
  refundHint:
    "Uniquement pour ce que vous avez rendu vous-même : aucun argent n’est envoyé. Un paiement en ligne se rembourse dans le tableau de bord de Stripe, et s’enregistre alors automatiquement.",
  amountIn: (currency) => `Montant (${currency})`,
  wholeBalance: (amount) => `Tout le reste dû : ${amount}`,
  method: "Moyen de paiement",
  chooseMethod: "Choisir",
  noAmount: "Saisissez un montant supérieur à 0.",
  noMethod: "Choisissez le moyen de paiement.",
  payment: "Paiement",
  withThis: "Ce montant compris",
  samePayment: (amount, when) =>
    `Un montant de ${amount} a déjà été saisi de la même façon le ${when}. Ne confirmez que s’il s’agit d’un second.`,
  overpaid: (amount) => `C’est ${amount} de plus que ce que doit le client.`,
  confirmsHold: "Cela confirme la réservation.",
  tooLittle: "C’est moins que ce qui est dû à la réservation ; elle reste donc en attente.",
  confirmPayment: "Confirmer le paiement",
  confirmRefund: "Confirmer le remboursement",
  recorded: "Enregistré.",

  waiveFee: "Renoncer aux frais",
  waived: "Frais abandonnés",
  confirmWaive: "Confirmer l’abandon",
  chargeFee: "Débiter les frais de la carte",
  chargeHint: "Vous pouvez débiter moins que les frais, mais jamais plus.",
  takesMoney: "En confirmant, vous débitez réellement la carte enregistrée du client.",
  fromCard: "Débit de la carte enregistrée",
  confirmCharge: "Confirmer le débit",
  chargeStates: {
    paid: "La carte a été débitée.",
    pending:
      "Stripe n’a pas encore répondu. N’encaissez pas les frais autrement : la réservation les indiquera dès qu’ils seront payés.",
    declined:
      "La carte a été refusée, et les frais restent dus. Le client peut les régler depuis la page de sa réservation.",
    needsGuest: "Rien n’a été débité : le client doit régler lui-même les frais en ligne.",
    stopped: "Rien n’a été débité, car les frais ou la carte avaient changé.",
  },

  guestOwes: (amount) => `Le client doit encore ${amount}.`,
  toCard: (amount) => `La carte du client est automatiquement recréditée de ${amount}.`,
  youPayBack: (amount) => `Vous devez ${amount} au client : remboursez-le, puis saisissez le remboursement.`,
  nothingOwed: "Il ne reste rien à régler.",

  presences: { arrived: "Arrivé", left: "Parti", noShow: "Non présenté" },
  marks: { arrived: "Noter l’arrivée", left: "Noter le départ", noShow: "Noter la non-présentation" },
  undo: { arrived: "Annuler l’arrivée", left: "Annuler le départ", noShow: "Annuler la non-présentation" },
  confirmMark: "Confirmer",
  leavesEarly: (day) =>
    `Les nuits jusqu’au ${day} restent occupées et facturées. Pour les libérer, modifiez la date de départ.`,
  reinstates: "La réservation est rétablie, sans les frais de non-présentation.",
  noShowHint:
    "Une non-présentation met fin à la réservation et libère ses nuits ; le client en est informé s’il a une adresse e-mail. Vous pouvez revenir en arrière tant que les nuits sont libres.",
  waiveNoShow: "Renoncer aux frais de non-présentation",
  confirmNoShow: "Confirmer la non-présentation",
} satisfies typeof en;
