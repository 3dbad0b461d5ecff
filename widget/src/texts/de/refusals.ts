// The refusals that a clerk can meet, by their kind. Any other is shown in the server's own words.
import type en from "../en/refusals";
import { money } from "../parts";
import { count } from "./language";

/** As the object of a sentence. */
const PEOPLE: Partial<Record<string, [string, string]>> = {
  adult: ["Erwachsenen", "Erwachsene"],
  child: ["Kind", "Kinder"],
  cot: ["Babybett", "Babybetten"],
};
const people = (many: number, who: string): string => count(many, ...(PEOPLE[who] ?? ["Gast", "Gäste"]));

export default {
  roomTaken: ({ roomNumber }) => `Zimmer ${roomNumber} ist in diesen Nächten belegt durch:`,
  wouldMove: ({ roomNumber }) =>
    `Zimmer ${roomNumber} ist gebucht, aber ein gleichwertiges ist frei. Wählen Sie „Betroffene Buchungen verlegen“, um zu verlegen:`,
  kindFull: ({ room, stay, night }, f) =>
    night
      ? `In der Nacht vom ${f.day(night)} ist die Kategorie ${room} ausgebucht:`
      : `Kein Zimmer der Kategorie ${room} ist durchgehend frei (${f.stay(stay)}), auch nicht durch Verlegen von Buchungen:`,
  moveFrom: () => "Die erste Nacht im neuen Zimmer muss im Aufenthalt liegen und spätestens die heutige sein.",
  minStay: ({ nights, arrival }, f) =>
    `Bei Anreise am ${f.day(arrival)} beträgt der Mindestaufenthalt ${count(nights, "Nacht", "Nächte")}.`,
  maxStay: ({ nights, arrival }, f) =>
    `Bei Anreise am ${f.day(arrival)} beträgt der Höchstaufenthalt ${count(nights, "Nacht", "Nächte")}.`,
  wholeWeeks: ({ arrival }, f) => `Bei Anreise am ${f.day(arrival)} sind nur ganze Wochen buchbar.`,
  closedToArrival: ({ date }, f) => `Am ${f.day(date)} ist keine Anreise möglich.`,
  closedToDeparture: ({ date }, f) => `Am ${f.day(date)} ist keine Abreise möglich.`,
  stopSell: ({ date }, f) => `Die Nacht vom ${f.day(date)} ist für den Verkauf geschlossen.`,
  notYetOpen: ({ opensAt }, f) => `Diese Reisedaten sind ab ${f.wallClock(opensAt)} buchbar.`,
  beyondHorizon: ({ arrival, onSale }, f) => `Eine Anreise am ${f.day(arrival)} ist ab ${f.day(onSale)} buchbar.`,
  tooLate: ({ arrival, days, hour }, f) =>
    `Eine Anreise am ${f.day(arrival)} hätte ${days ? `${count(days, "Tag", "Tage")} im Voraus` : "am selben Tag"}${hour ? ` bis ${f.time(hour)} Uhr` : ""} gebucht werden müssen.`,
  noPrice: ({ date }, f) =>
    `Die Nacht vom ${f.day(date)} hat keinen Preis. Legen Sie einen fest oder geben Sie einen vereinbarten Gesamtpreis an.`,
  tooSmall: ({ room, sleeps, beds }) =>
    `Die Kategorie ${room} hat ${count(sleeps, "Schlafplatz", "Schlafplätze")}, benötigt werden ${beds}.`,
  tooManyFor: ({ room, max, who, adultAge }) =>
    `Die Kategorie ${room} bietet Platz für höchstens ${people(max, who)}.${who === "adult" && adultAge < 18 ? ` Ab ${adultAge} Jahren gilt ein Gast hier als erwachsen.` : ""}`,
  tooFewFor: ({ room, min, who }) =>
    `Die Kategorie ${room} ist für diesen Aufenthalt nur für mindestens ${people(min, who)} buchbar.`,
  notForAdults: ({ room, adults }) => `Die Kategorie ${room} hat keinen Preis für ${people(adults, "adult")}.`,
  tooManyNights: ({ max }) => `Ein Aufenthalt kann höchstens ${max} Nächte dauern.`,
  windowTooLong: ({ max }) => `Eine Sperre kann höchstens ${max} Nächte umfassen.`,
  arrivalPast: () => "Die Anreise kann frühestens gestern sein.",
  nightsPast: () => "Diese Nächte liegen in der Vergangenheit.",
  datesPast: () => "Diese Daten liegen in der Vergangenheit.",
  lastDateFirst: () => "Das letzte Datum darf nicht vor dem ersten liegen.",
  stayOver: () => "Dieser Aufenthalt ist vorbei und kann nicht mehr geändert oder storniert werden.",
  badFirstName: () => "Schreiben Sie den Vornamen in Buchstaben oder lassen Sie ihn weg.",
  badLastName: () => "Geben Sie einen Nachnamen in Buchstaben ein.",
  badEmail: () => "Prüfen Sie die E-Mail-Adresse.",
  badPhone: () => "Prüfen Sie die Telefonnummer.",
  extraCount: ({ extra, max }) => `${extra}: pro Zimmer höchstens ${max}.`,
  extraNeedsFeature: ({ extra, feature, room }) =>
    `„${extra}“ setzt das Merkmal „${feature}“ voraus, das die Kategorie ${room} nicht hat.`,
  extraNotOffered: ({ extra, room, stay }, f) =>
    `„${extra}“ wird in der Kategorie ${room} für diesen Aufenthalt (${f.stay(stay)}) nicht angeboten.`,
  unknownCode: () => "Diesen Aktionscode hat das Hotel nicht.",
  codeExpired: () => "Dieser Aktionscode ist abgelaufen.",
  codeNotYet: () => "Dieser Aktionscode gilt noch nicht.",
  codeUsedUp: () => "Dieser Aktionscode ist aufgebraucht.",
  codeNotForStay: () => "Dieser Aktionscode gilt für andere Reisedaten, Zimmer, Aufenthaltsdauern oder Gästezahlen.",
  mustWaiveFee: ({ fee }, f) =>
    `Die Stornierung kostet inzwischen ${money(f, fee)}, daher kann keine Nacht entfallen, außer Sie erlassen die Gebühr unter „Ausnahmen“.`,
  belowFeeUnlessWaived: ({ fee, total }, f) =>
    `Die Stornierung kostet inzwischen ${money(f, fee)}, daher kann der Preis nicht auf ${money(f, total)} sinken, außer Sie erlassen die Gebühr unter „Ausnahmen“.`,
  awaitsRoom: () =>
    "Der Channel Manager hat noch nicht bestätigt, dass das Zimmer frei ist. Bis dahin ist nur eine Stornierung möglich.",
  managerDeclined: () =>
    "Der Channel Manager hat für diese Nächte kein solches Zimmer mehr. Es wurde nichts gebucht oder geändert.",
  managerRejected: () =>
    "Der Channel Manager hat dies abgelehnt, daher wurde nichts gespeichert. Den Grund sehen Sie oben in der Rezeption.",
  managerSilent: () =>
    "Der Channel Manager antwortet nicht, daher wurde nichts geändert. Versuchen Sie es in einigen Minuten erneut.",
  awaitingPayment: () =>
    "Der Gast wurde zur Zahlung des aktuellen Gesamtpreises aufgefordert. Bestätigen oder stornieren Sie die Buchung zuerst.",
  badPayment: () => "Dieser Betrag kann nicht erfasst werden. Hat er eine Ziffer zu viel?",
  refundTooLarge: ({ paid }, f) =>
    `Das Hotel hat für diese Buchung nur ${money(f, paid)} erhalten, mehr kann nicht erstattet werden.`,
  moreThanOwed: ({ balance }, f) =>
    `Diese Buchung ist beendet, und es ${balance.amount > 0 ? `sind nur noch ${money(f, balance)}` : "ist nichts mehr"} offen. Prüfen Sie Buchung und Betrag.`,
  paymentTooLate: () =>
    "Die Reservierung ist verfallen, und die Buchung hat kein Zimmer. Bestätigen Sie sie zuerst für den Gast oder zahlen Sie das Geld zurück.",
  paymentKeyReused: () =>
    "Ein früherer Versuch hat bereits eine Zahlung erfasst. Gehen Sie zurück und sehen Sie sich die Einträge der Buchung an.",
  badCharge: () =>
    "Dieser Betrag kann nicht von einer Karte abgebucht werden. Geben Sie höchstens zwei Nachkommastellen an.",
  moreThanFee: ({ due }, f) => `Von der Gebühr sind nur ${money(f, due)} fällig; mehr darf nicht abgebucht werden.`,
  noFeeDue: () => "Es ist keine Gebühr fällig, und für nichts anderes darf eine hinterlegte Karte belastet werden.",
  noCardSaved: () => "Für diese Buchung ist keine Karte hinterlegt. Bitten Sie den Gast, die Gebühr zu zahlen.",
  chargeUnderWay: () => "Eine Abbuchung läuft noch. Warten Sie, bis die Buchung das Ergebnis zeigt.",
  cannotCharge: () => "Es wurde nichts abgebucht: Der Server des Hotels ist nicht für Stripe eingerichtet.",
  hasArrived: () => "Der Gast ist als angereist markiert. Falls das ein Versehen war, nehmen Sie es zuerst zurück.",
  notDueYet: ({ arrival }, f) => `Der Gast wird erst am ${f.day(arrival)} erwartet.`,
  keyReused: () =>
    "Ein früherer Versuch hat diese Buchung bereits angelegt. Öffnen Sie sie, um Ihre Änderungen vorzunehmen:",
  alreadyCancelled: () => "Diese Buchung ist bereits storniert.",
  roomCancelled: () => "Dieses Zimmer ist bereits storniert.",
  unknownBlock: () => "Diese Sperre wurde bereits aufgehoben.",
  unknownLine: () => "Diese Zeile wurde bereits entfernt.",
  ruleRequired: () => "Legen Sie mindestens eine Regel fest.",
  badStayLimits: ({ max }) =>
    `Die Zahl der Nächte muss zwischen 1 und ${max} liegen, und das Maximum darf nicht unter dem Minimum liegen.`,
  outOfRange: ({ field, min, max }) =>
    `${field === "percent" ? "Die Änderung in Prozent" : "Die Zahl"} muss zwischen ${min} und ${max} liegen.`,
  noWholeWeek: ({ max }) =>
    `Bei höchstens ${count(max, "Nacht", "Nächten")} ist kein Aufenthalt in ganzen Wochen möglich.`,
  priceBelowZero: () =>
    "Damit könnte von einer Nacht mehr abgezogen werden, als sie kostet. Ziehen Sie weniger ab oder wählen Sie teurere Zimmer und Tage.",
  unitRequired: () =>
    "Diese Nächte werden pro Person berechnet. Wählen Sie unter „Berechnung“ pro Person oder das ganze Zimmer.",
  rateTooHigh: () => "Dieser Preis ist zu hoch. Hat er eine Ziffer zu viel?",
} satisfies typeof en;
