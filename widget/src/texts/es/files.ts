// The desk's words for dropping a file on the page.
import type en from "../en/files";

export default {
  choose: "Elegir un archivo",
  chooseSeveral: "Elegir archivos",
  limits: {
    picture: (megabytes) => `JPEG, PNG, WebP, GIF o SVG, de hasta ${megabytes} MB cada uno`,
    table: (megabytes) => `Excel (.xlsx) o CSV, de hasta ${megabytes} MB`,
  },
  tooLarge: (megabytes) => `Este archivo supera los ${megabytes} MB.`,
  failures: {
    fileUnreadable: "No se puede abrir este archivo. Puede ser una carpeta, o haber cambiado desde que lo eligió.",
    noSpaceForFile: "El servidor no tiene sitio para este archivo. Puede que su disco esté lleno.",
  },
} satisfies typeof en;
