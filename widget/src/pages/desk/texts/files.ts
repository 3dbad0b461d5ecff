// The desk's words for dropping a file on the page.
import { byName, useMessages, type Localized } from "../../../i18n";

const en = {
  choose: "Choose a file",
  chooseSeveral: "Choose files",
  limits: {
    picture: (megabytes: number): string => `JPEG, PNG, WebP, GIF or SVG, up to ${megabytes} MB each`,
    table: (megabytes: number): string => `Excel (.xlsx) or CSV, up to ${megabytes} MB`,
  },
  tooLarge: (megabytes: number): string => `This file is larger than ${megabytes} MB.`,
  failures: byName({
    fileUnreadable: "This file cannot be opened. It may be a folder, or have changed since you chose it.",
    noSpaceForFile: "The server has no room for this file. Its disk may be full.",
  }),
};

const es: typeof en = {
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
};

export const useFileTexts = (): Localized<typeof en> => useMessages({ en, es });
