// The words for what children and further guests pay.
import type en from "../en/children";

export default {
  title: "Kinder und Zustellbetten",
  intro: "Was Kinder zahlen, und was ein dritter oder vierter Gast.",
  bands: "Kinder nach Alter",
  bandsHint:
    "Die jüngsten zuerst. Jeder Preis kommt zum Zimmerpreis hinzu. Ist hier nichts eingetragen, übernachten Kinder kostenlos, sofern der Preis für das ganze Zimmer gilt.",
  addBand: "Altersgruppe hinzufügen",
  upTo: (age) => `Bis zum Alter von ${age}`,
  maxAge: "Alter bis einschließlich",
  aNight: "Preis pro Nacht",
  free: "kostenlos",
  inCot: "im Babybett",
  bed: "Belegt eines der Betten im Zimmer",
  adultAge: "Gilt als erwachsen ab (Alter)",
  lines: "Weitere Gäste",
  linesHint:
    "Gäste werden vom ältesten an gezählt. Gilt der Zimmerpreis für zwei, fügen Sie einen Preis ab Gast Nr. 3 hinzu.",
  addLine: "Preis für weitere Gäste hinzufügen",
  anyGuest: "Jeder Gast",
  placeSo: (range) => `Gast ${range}`,
  agesSo: (range) => `Alter ${range}`,
  fromPlace: "Ab Gast Nr.",
  toPlace: "Bis Gast Nr.",
  fromAge: "Alter ab",
  toAge: "Alter bis",
  pays: "Ein solcher Gast zahlt",
  ways: { price: "Einen festen Preis", percent: "Prozentual weniger als Erwachsene" },
  change: "Änderung",
  changeHint: "Schreiben Sie -50 für den halben Preis.",
} satisfies typeof en;
