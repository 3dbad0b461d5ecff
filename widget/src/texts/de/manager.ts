// What the desk says of trouble with the channel manager.
import type en from "../en/manager";

export default {
  manager_unsent: () => [
    "Buchungen oder Sperren erreichen den Channel Manager nicht",
    "Sie warten hier und werden erneut gesendet. Hält das an, schließen Sie dort die letzten freien Zimmer.",
  ],
  manager_stale: () => [
    "Buchungen aus Beds24 kommen nicht an",
    "Sehen Sie dort nach neuen Buchungen und informieren Sie die Person, die den Server des Hotels betreut.",
  ],
  manager_key: () => [
    "Der Schlüssel für Beds24 funktioniert nicht",
    "Erstellen Sie in Beds24 einen neuen Einladungscode und verbinden Sie sich erneut.",
  ],
  manager_credits: () => [
    "Beds24 nimmt im Moment keine weiteren Anfragen an",
    "Das ist nach spätestens 5 Minuten vorbei. Passiert es öfter, bitten Sie Beds24 um mehr Credits.",
  ],
  manager_list: () => [
    "Die Buchungsliste von Beds24 scheint fehlerhaft",
    "Es wurde nichts freigegeben. Sehen Sie dort nach und informieren Sie die Person, die den Server des Hotels betreut.",
  ],
  manager_unmapped: ({ name }) => [
    `Buchungen für „${name}“ in Beds24 belegen hier kein Zimmer`,
    "Wenn Sie diese Zimmer hier verkaufen, ordnen Sie sie ihrer Zimmerkategorie zu. Wenn nicht, tragen Sie sie in der Hoteldatei unter notSoldHere ein.",
  ],
  manager_type: ({ name }) => [
    `${name} ist einer Kategorie zugeordnet, die es in Beds24 nicht gibt`,
    "Die Kategorie ist erst wieder buchbar, wenn Sie die Zuordnung korrigieren.",
  ],
  manager_count: ({ name }) => [
    `Beds24 hat in der Kategorie ${name} eine andere Zimmerzahl`,
    "Gleichen Sie beide Zahlen an.",
  ],
  manager_prices: () => [
    "Preise aus Beds24 kommen nicht an",
    "Es gelten die zuletzt gelesenen Preise; Zimmer ohne Preis sind geschlossen. Informieren Sie die Person, die den Server des Hotels betreut.",
  ],
  manager_rejected: () => [
    "Beds24 hat eine Buchung abgelehnt, obwohl das Zimmer frei scheint",
    "Der Gast wurde abgewiesen, und das kann weitere treffen. Suchen Sie dort nach der Ursache, etwa einem Mindestaufenthalt.",
  ],
  manager_feed: ({ name }) => [
    `Beds24 erfährt nicht, welche Nächte ${name} belegt`,
    "Sie können doppelt verkauft werden. Verbinden Sie diesen Kanal mit Beds24 und entfernen Sie ihn hier.",
  ],
  manager_currency: () => [
    "Beds24 verwendet eine andere Währung",
    "Preise werden nicht umgerechnet. Verwenden Sie dieselbe Währung.",
  ],
  manager_altered: (_item, dates) => [
    `Eine Ihrer Buchungen oder Sperren wurde in Beds24 geändert, ${dates}`,
    "Der Gast wurde nicht informiert. Machen Sie es dort rückgängig und ändern Sie hier, oder stornieren Sie hier.",
  ],
  manager_stray: ({ name }, dates) => [
    `Nummer ${name} ist in Beds24 als unsere markiert, fehlt aber hier, ${dates}`,
    "Die Nächte sind gesperrt. Stornieren Sie dort und legen Sie eine neue Buchung an, falls der Gast kommt.",
  ],
  manager_refused: ({ name }, dates) => [
    `Nummer ${name} aus Beds24 konnte nicht gespeichert werden, ${dates}`,
    "Korrigieren Sie die Buchung dort oder sperren Sie hier ein Zimmer dafür.",
  ],
} satisfies typeof en;
