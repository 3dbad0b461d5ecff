// The words for other channels' calendars.
import type en from "../en/calendars";

export default {
  title: "Autres calendriers",
  intro: "Évitez que les nuits vendues sur Airbnb ou Booking.com le soient aussi ici.",
  list: "Calendriers que nous lisons",
  listHint: "Ajoutez-en un par annonce. Nous le lisons toutes les quelques minutes et bloquons ses nuits.",
  add: "Ajouter un calendrier",
  calendar: "Calendrier",
  channel: "Canal",
  target: "Il concerne",
  anyRoom: (type) => `${type} : n’importe quelle chambre`,
  oneRoom: (type, number) => `${type} : chambre ${number}`,
  address: "Lien du calendrier",
  addressHint: "Copiez-le depuis le canal, où il s’appelle « Exporter le calendrier » ou « iCal ».",
  hidden: "Son lien est enregistré, et ne sera plus affiché.",
  replace: "Utiliser un autre lien",
  ignoreUnavailable: "Ignorer les nuits simplement marquées « Not available » (indisponible)",
  ours: "Calendriers qu’ils lisent",
  oursHint:
    "Collez le lien de chaque chambre dans le canal, sous « Importer un calendrier ». Il fermera alors les nuits que vous vendez ici. Gardez ces liens confidentiels.",
  showLinks: "Afficher les liens",
  ourCalendar: "Notre calendrier pour",
  ourLink: "Lien à copier",
  needsAddress: "Un canal ne peut les lire qu’à votre adresse web : saisissez-la d’abord.",
} satisfies typeof en;
