// The words for offers and promotion codes.
import type en from "../en/offers";

export default {
  title: "Offres et codes",
  intro: "Des réductions pour les réservations anticipées, les longs séjours et les clients munis d’un code.",
  codes: {
    title: "Codes promo",
    hint: "Seuls les clients qui saisissent le code en profitent. Les codes ne leur sont jamais montrés.",
    add: "Ajouter un code",
  },
  offers: {
    title: "Offres pour tous",
    hint: "Elles s’appliquent automatiquement. Si plusieurs offres ou codes conviennent, le client obtient le plus avantageux.",
    add: "Ajouter une offre",
  },
  nameHint: "Les clients le voient à côté de leur réduction.",
  code: "Code",
  gives: "Avantage",
  ways: {
    percentOff: "Un pourcentage de réduction",
    amountOff: "Un montant déduit",
    stay: "Des nuits offertes",
    price: "Un prix spécial",
  },
  discount: "Réduction",
  off: (size) => `${size} de réduction`,
  stay: "Séjour (nuits)",
  pay: "Nuits payées",
  stayPay: (stay, pay) => `${stay} nuits pour le prix de ${pay}`,
  leastAhead: "Réservé au moins (jours à l’avance)",
  mostAhead: "Réservé au plus (jours à l’avance)",
  bookedFrom: "Réservé à partir du",
  bookedBy: "Réservé au plus tard le",
  uses: "Au maximum (réservations)",
} satisfies typeof en;
