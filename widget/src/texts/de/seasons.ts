// The words for seasons, prices and stay rules.
import type en from "../en/seasons";
import { count } from "./language";

export default {
  title: "Saisonzeiten und Preise",
  intro: "Ihre Preisliste: was jede Zimmerkategorie kostet, Saison für Saison.",
  hasOtherPrices:
    "Einige Ihrer Preise stehen unter „Zuschläge und weitere Preise“. Ein Feld kann hier also leer sein, obwohl das Zimmer buchbar ist.",
  standard: "Standardpreise",
  standardHint:
    "Eine Nacht für das ganze Zimmer, außerhalb jeder Saison. Eine Nacht ganz ohne Preis ist nicht buchbar.",
  baseRate: "Grundpreis",
  baseRateHint: "Für Zimmerkategorien, die unten keinen Preis haben. Die Aufpreise ihrer Merkmale kommen hinzu.",
  seasons: "Saisonzeiten",
  seasonsHint:
    "Überschneiden sich zwei, fügen Sie die kürzere zuletzt hinzu. Mit einer Saison werden auch die Preise, Zusatzleistungen und Bedingungen entfernt, die nur für sie gelten.",
  addSeason: "Saison hinzufügen",
  numbered: (place) => `Saison ${place}`,
  seasonName: "Name der Saison",
  plainName: "Wählen Sie einen Namen aus Buchstaben, Ziffern und Leerzeichen.",
  nameTaken: "Eine andere Saison hat bereits diesen Namen.",
  everyYear: "Jedes Jahr",
  month: "Monat",
  addDates: "Zeitraum hinzufügen",
  removeDates: "Diesen Zeitraum entfernen",
  bothNights: "Geben Sie die erste und die letzte Nacht an.",
  backwards: "Die letzte Nacht liegt vor der ersten.",
  weekdays: "Oder diese Nächte jeder Woche, das ganze Jahr",
  pricesInSeason: "Eine Nacht in dieser Saison",
  others: "Zuschläge und weitere Preise",
  othersHint:
    "Etwa 10\u00a0% mehr am Wochenende oder ein Preis pro Person oder Woche. Zuschläge addieren sich. Von zwei Preisen gilt der, der in dieser Liste weiter unten steht.",
  addLine: "Zuschlag oder Preis hinzufügen",
  way: "Art",
  ways: { percent: "Änderung in Prozent", amount: "Änderung als Betrag", price: "Eigener Preis" },
  change: "Änderung",
  changeHint: "Schreiben Sie -10, um 10 abzuziehen.",
  rules: "Aufenthaltsregeln",
  rulesHint: "Mindestaufenthalte und Zeiten, in denen Sie geschlossen haben.",
  addRule: "Regel hinzufügen",
  rule: "Regel",
  minStay: "Mindestaufenthalt (Nächte)",
  maxStay: "Höchstaufenthalt (Nächte)",
  atLeast: (nights) => `Mindestens ${count(nights, "Nacht", "Nächte")}`,
  atMost: (nights) => `Höchstens ${count(nights, "Nacht", "Nächte")}`,
  bans: {
    stopSell: "Geschlossen",
    closedToArrival: "Keine Anreise",
    closedToDeparture: "Keine Abreise",
    wholeWeeks: "Nur ganze Wochen",
  },
} satisfies typeof en;
