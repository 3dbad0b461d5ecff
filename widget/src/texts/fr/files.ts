// The desk's words for dropping a file on the page.
import type en from "../en/files";

export default {
  choose: "Choisir un fichier",
  chooseSeveral: "Choisir des fichiers",
  limits: {
    picture: (megabytes) => `JPEG, PNG, WebP, GIF ou SVG, jusqu’à ${megabytes} Mo chacun`,
    table: (megabytes) => `Excel (.xlsx) ou CSV, jusqu’à ${megabytes} Mo`,
  },
  tooLarge: (megabytes) => `Ce fichier dépasse ${megabytes} Mo.`,
  failures: {
    fileUnreadable:
      "Ce fichier ne peut pas être ouvert. C’est peut-être un dossier, ou il a changé depuis que vous l’avez choisi.",
    noSpaceForFile: "Le serveur n’a pas de place pour ce fichier. Son disque est peut-être plein.",
  },
} satisfies typeof en;
