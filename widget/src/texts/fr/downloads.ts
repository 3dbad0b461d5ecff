// The desk's words for exports and the backup.
import type en from "../en/downloads";

export default {
  title: "Téléchargements",
  intro: "Enregistrez vos réservations dans un tableur, ou une sauvegarde complète.",
  download: "Télécharger",
  tables: "Tableaux",
  tablesHint: "Fichiers CSV, pour Excel et les autres tableurs.",
  copies: "Copies à conserver",
  copiesHint:
    "Elles contiennent des données confidentielles. Gardez-les en lieu sûr, et pas seulement sur l’ordinateur qui gère vos réservations.",
  files: {
    bookings: { name: "Réservations", holds: "Chaque réservation, avec son client, son total et son solde" },
    channels: { name: "Ventes par canal", holds: "Recherches, réservations et chiffre d’affaires, jour par jour" },
    rooms: { name: "Chambres", holds: "Une ligne par chambre" },
    rates: { name: "Prix", holds: "Une ligne par prix, si un tableau peut tous les exprimer" },
    backup: {
      name: "Sauvegarde",
      holds: "Tout : l’hôtel, les photos, les réservations, les clients, les comptes et les connexions",
    },
    hotel: {
      name: "Fichier de l’hôtel",
      holds: "Vos paramètres en un seul fichier texte, sans photos ni réservations",
    },
  },
  refusals: {
    ratesBeyondTable:
      "Vos prix comportent des saisons ou des conditions qu’un tableau ne peut pas contenir. Le fichier de l’hôtel les contient toutes.",
    backupOfPostgres: "Vos données sont dans une base PostgreSQL. Demandez une sauvegarde à la personne qui la gère.",
    nothingToDownload: "Il n’y a pas encore d’hôtel, et donc rien à télécharger.",
  },
} satisfies typeof en;
