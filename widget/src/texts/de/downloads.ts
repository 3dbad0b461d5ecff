// The desk's words for exports and the backup.
import type en from "../en/downloads";

export default {
  title: "Downloads",
  intro: "Speichern Sie Ihre Buchungen als Tabelle oder eine Sicherung aller Daten.",
  download: "Download",
  tables: "Tabellen",
  tablesHint: "CSV-Dateien für Excel und ähnliche Programme.",
  copies: "Kopien zum Aufbewahren",
  copiesHint:
    "Sie enthalten vertrauliche Daten. Bewahren Sie sie sicher auf, und nicht nur auf dem Computer, auf dem Ihr Buchungssystem läuft.",
  files: {
    bookings: { name: "Buchungen", holds: "Jede Buchung mit Gast, Gesamtpreis und Saldo" },
    channels: { name: "Umsatz nach Kanal", holds: "Suchen, Buchungen und Umsatz, Tag für Tag" },
    rooms: { name: "Zimmer", holds: "Eine Zeile pro Zimmer" },
    rates: { name: "Preise", holds: "Eine Zeile pro Preis, sofern eine Tabelle alle abbilden kann" },
    backup: { name: "Sicherung", holds: "Alles: Hotel, Fotos, Buchungen, Gäste, Konten und Verbindungen" },
    hotel: { name: "Hoteldatei", holds: "Ihre Einstellungen als eine Textdatei, ohne Fotos und Buchungen" },
  },
  refusals: {
    ratesBeyondTable:
      "Ihre Preise haben Saisonzeiten oder Bedingungen, die eine Tabelle nicht abbilden kann. Die Hoteldatei enthält sie alle.",
    backupOfPostgres:
      "Ihre Daten liegen in einer PostgreSQL-Datenbank. Bitten Sie die Person, die sie betreut, um eine Sicherung.",
    nothingToDownload: "Es gibt noch kein Hotel und daher nichts herunterzuladen.",
  },
} satisfies typeof en;
