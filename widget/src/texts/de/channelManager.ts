// Connecting the channel manager.
import type en from "../en/channelManager";
import { count } from "./language";

export default {
  title: "Channel Manager",
  intro: "Bieten Sie Ihre Zimmer über Beds24 auch auf Booking.com, Airbnb und anderen Portalen an.",
  demo: "Richten Sie zuerst Ihr eigenes Hotel ein. Die Testbuchungen der Demo würden echte Zimmer schließen.",
  hint: "Buchungen von dort kommen herein und Ihre gehen hinaus, damit keine Nacht doppelt verkauft wird.",
  makeCode: "Erzeugen Sie in den API-Einstellungen von Beds24 einen Einladungscode mit diesen Rechten:",
  inviteCode: "Einladungscode",
  hasKey: "Ein Schlüssel ist gespeichert. Einen neuen Code brauchen Sie nur, wenn er nicht mehr funktioniert.",
  property: "Welche Unterkunft ist dieses Hotel?",
  choose: "Bitte wählen",
  showRooms: "Zimmerkategorien anzeigen",
  test: "Beds24 testen",
  works: "Beds24 antwortet, und der Schlüssel passt zu Ihrer Unterkunft.",
  without: "Buchungen werden nicht mehr ausgetauscht, eine Nacht kann also hier und dort verkauft werden.",
  pairs: (property) => `Zimmerkategorien von ${property}`,
  pairsHint: "Prüfen Sie für jede Ihrer Kategorien, welche ihr in Beds24 entspricht.",
  withRooms: (name, rooms) => `${name} (${rooms} Zimmer)`,
  notSold: "Dort nicht im Verkauf",
  pairOne: "Wählen Sie mindestens eine Zimmerkategorie.",
  theirPrices: "Zu den Preisen und Mindestaufenthalten aus Beds24 verkaufen",
  review: "Prüfen",
  wouldHappen: "Noch ist nichts gespeichert. Das würde geschehen:",
  comeIn: "Eingehende Buchungen",
  goOut: "Von hier übertragene Zimmer",
  matched: "Schon auf beiden Seiten",
  closedNights: "Nächte, die hier geschlossen werden",
  overbooked: (stays) =>
    `Für ${count(stays, "Aufenthalt", "Aufenthalte")} gäbe es hier kein Zimmer. Suchen Sie nach Gästen, die auf beiden Seiten unter verschiedenen Namen stehen.`,
  hasFeeds:
    "Entfernen Sie die Kalender der Portale, die Beds24 bedient, sonst belegt jeder ihrer Aufenthalte zwei Zimmer.",
  connect: "Mit diesen Kategorien verbinden",
  done: "Gespeichert. Der Austausch der Buchungen beginnt innerhalb einer Minute.",
  webhook:
    "Damit Buchungen in Sekunden ankommen, tragen Sie dies in Beds24 als Buchungs-Webhook Ihrer Unterkunft ein. Halten Sie es geheim.",
} satisfies typeof en;
