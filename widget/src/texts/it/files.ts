// The desk's words for dropping a file on the page.
import type en from "../en/files";

export default {
  choose: "Scegli un file",
  chooseSeveral: "Scegli i file",
  limits: {
    picture: (megabytes) => `JPEG, PNG, WebP, GIF o SVG, fino a ${megabytes} MB ciascuno`,
    table: (megabytes) => `Excel (.xlsx) o CSV, fino a ${megabytes} MB`,
  },
  tooLarge: (megabytes) => `Questo file supera ${megabytes} MB.`,
  failures: {
    fileUnreadable: "Impossibile aprire questo file. Forse è una cartella, o è cambiato da quando lo ha scelto.",
    noSpaceForFile: "Sul server non c’è spazio per questo file. Forse il disco è pieno.",
  },
} satisfies typeof en;
