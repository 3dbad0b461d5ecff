// The desk's words for exports and the backup.
import { byName } from "../../../i18n";

const en = {
  title: "Downloads",
  intro: "Save your bookings as a spreadsheet, or a backup of everything.",
  download: "Download",
  tables: "Spreadsheets",
  tablesHint: "CSV files, for Excel and its like.",
  copies: "Copies to keep",
  copiesHint: "These hold what is private. Keep them safe, and not only on the computer that runs your bookings.",
  files: {
    bookings: { name: "Bookings", holds: "Every booking, with its guest, total and balance" },
    channels: { name: "Sales by channel", holds: "Searches, bookings and revenue, day by day" },
    rooms: { name: "Rooms", holds: "A row for each room" },
    rates: { name: "Prices", holds: "A row for each price, if a table can say them all" },
    backup: { name: "Backup", holds: "Everything: the hotel, photos, bookings, guests, accounts and connections" },
    hotel: { name: "Hotel file", holds: "Your settings as one text file, without photos or bookings" },
  },
  refusals: byName({
    ratesBeyondTable: "Your prices have seasons or conditions that a table cannot hold. The hotel file has them all.",
    backupOfPostgres: "Your data is in a PostgreSQL database. Ask whoever runs it for a backup.",
    nothingToDownload: "There is no hotel yet, and so nothing to download.",
  }),
};

const es: typeof en = {
  title: "Descargas",
  intro: "Guarde sus reservas como hoja de cálculo, o una copia de seguridad de todo.",
  download: "Descargar",
  tables: "Hojas de cálculo",
  tablesHint: "Archivos CSV, para Excel y similares.",
  copies: "Copias para guardar",
  copiesHint: "Contienen datos privados. Guárdelas bien, y no solo en el ordenador que lleva sus reservas.",
  files: {
    bookings: { name: "Reservas", holds: "Todas las reservas, con su huésped, total y saldo" },
    channels: { name: "Ventas por canal", holds: "Búsquedas, reservas e ingresos, día a día" },
    rooms: { name: "Habitaciones", holds: "Una fila por habitación" },
    rates: { name: "Precios", holds: "Una fila por precio, si caben todos en una tabla" },
    backup: { name: "Copia de seguridad", holds: "Todo: el hotel, fotos, reservas, huéspedes, cuentas y conexiones" },
    hotel: { name: "Archivo del hotel", holds: "Sus ajustes en un archivo de texto, sin fotos ni reservas" },
  },
  refusals: {
    ratesBeyondTable:
      "Sus precios tienen temporadas o condiciones que no caben en una tabla. El archivo del hotel los tiene todos.",
    backupOfPostgres: "Sus datos están en una base de datos PostgreSQL. Pida la copia a quien la administra.",
    nothingToDownload: "Aún no hay hotel, así que no hay nada que descargar.",
  },
};

export const downloadTexts = { en, es };
