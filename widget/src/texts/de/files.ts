// The desk's words for dropping a file on the page.
import type en from "../en/files";

export default {
  choose: "Datei auswählen",
  chooseSeveral: "Dateien auswählen",
  limits: {
    picture: (megabytes) => `JPEG, PNG, WebP, GIF oder SVG, je bis zu ${megabytes} MB`,
    table: (megabytes) => `Excel (.xlsx) oder CSV, bis zu ${megabytes} MB`,
  },
  tooLarge: (megabytes) => `Diese Datei ist größer als ${megabytes} MB.`,
  failures: {
    fileUnreadable:
      "Diese Datei lässt sich nicht öffnen. Vielleicht ist sie ein Ordner oder wurde seit der Auswahl geändert.",
    noSpaceForFile: "Der Server hat keinen Platz für diese Datei. Vielleicht ist sein Speicher voll.",
  },
} satisfies typeof en;
