// The words for other channels' calendars.
import type en from "../en/calendars";

export default {
  title: "Andere Kalender",
  intro: "Verhindern Sie, dass Nächte, die auf Airbnb oder Booking.com verkauft sind, auch hier verkauft werden.",
  list: "Kalender, die wir lesen",
  listHint: "Fügen Sie für jedes Inserat einen hinzu. Wir lesen ihn alle paar Minuten und sperren seine Nächte.",
  add: "Kalender hinzufügen",
  calendar: "Kalender",
  channel: "Kanal",
  target: "Gilt für",
  anyRoom: (type) => `${type}: beliebiges Zimmer`,
  oneRoom: (type, number) => `${type}: Zimmer ${number}`,
  address: "Link des Kalenders",
  addressHint: "Kopieren Sie ihn aus dem Kanal; dort heißt er „Kalender exportieren“ oder „iCal“.",
  hidden: "Der Link ist gespeichert und wird nicht mehr angezeigt.",
  replace: "Anderen Link verwenden",
  ignoreUnavailable: "Nächte überspringen, die nur als „Not available“ markiert sind",
  ours: "Kalender, die die Kanäle lesen",
  oursHint:
    "Fügen Sie den Link jedes Zimmers im Kanal unter „Kalender importieren“ ein. Er schließt dann die Nächte, die Sie hier verkaufen. Halten Sie die Links geheim.",
  showLinks: "Links anzeigen",
  ourCalendar: "Unser Kalender für",
  ourLink: "Link zum Kopieren",
  needsAddress: "Ein Kanal kann sie nur unter Ihrer Webadresse lesen. Geben Sie diese daher zuerst ein.",
} satisfies typeof en;
