// The desk's words for exports and the backup.
import type en from "../en/downloads";

export default {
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
} satisfies typeof en;
