// The desk's words for exports and the backup.
import type en from "../en/downloads";

export default {
  title: "File da scaricare",
  intro: "Salvi le prenotazioni in un foglio di calcolo, o un backup di tutto.",
  download: "Scarica",
  tables: "Fogli di calcolo",
  tablesHint: "File CSV, per Excel e programmi simili.",
  copies: "Copie da conservare",
  copiesHint: "Contengono dati riservati. Le conservi al sicuro, e non solo sul computer che gestisce le prenotazioni.",
  files: {
    bookings: { name: "Prenotazioni", holds: "Tutte le prenotazioni, con ospite, totale e saldo" },
    channels: { name: "Vendite per canale", holds: "Ricerche, prenotazioni e ricavi, giorno per giorno" },
    rooms: { name: "Camere", holds: "Una riga per ogni camera" },
    rates: { name: "Prezzi", holds: "Una riga per ogni prezzo, se una tabella può contenerli tutti" },
    backup: { name: "Backup", holds: "Tutto: hotel, foto, prenotazioni, ospiti, account e collegamenti" },
    hotel: { name: "File dell’hotel", holds: "Le impostazioni in un unico file di testo, senza foto né prenotazioni" },
  },
  refusals: {
    ratesBeyondTable:
      "I suoi prezzi hanno stagioni o condizioni che una tabella non può contenere. Il file dell’hotel li riporta tutti.",
    backupOfPostgres: "I suoi dati sono in un database PostgreSQL. Chieda un backup a chi lo gestisce.",
    nothingToDownload: "Non c’è ancora un hotel, quindi non c’è nulla da scaricare.",
  },
} satisfies typeof en;
