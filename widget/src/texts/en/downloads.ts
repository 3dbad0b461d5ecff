// The desk's words for exports and the backup.
import { byName } from "../parts";

export default {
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
