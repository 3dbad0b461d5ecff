// The widget of places nearby.
import type en from "../en/places";
import { count } from "./language";

export default {
  title: "In der Nähe",
  loading: "Wir sehen in den Tipps des Hotels nach…",
  failed: "Die Suche hat nicht geklappt",
  recommendedBy: (hotel) => `${hotel} empfiehlt`,
  places: (shown, total) => (shown < total ? `Die nächsten ${shown} von ${total}` : count(total, "Ort", "Orte")),
  asOf: (time) => `Geöffnet oder geschlossen: Stand ${time} Uhr Ortszeit. Entfernungen in Luftlinie vom Hotel.`,
  open: "Geöffnet",
  closed: "Geschlossen",
  always: "Rund um die Uhr",
  until: (time) => `bis ${time} Uhr`,
  opens: (time, day) => (day ? `öffnet ${day} um ${time} Uhr` : `öffnet um ${time} Uhr`),
  noHours: "Keine Öffnungszeiten angegeben",
  walk: (minutes) => `${minutes} Min. zu Fuß`,
  rating: (rating) => `Bewertung: ${rating} von 5`,
  price: (level) => `Preisklasse ${level} von 4`,
  map: "Karte",
  mapOf: (name) => `Karte: ${name}`,
  showMore: (more) => `${more} mehr anzeigen`,
  showFewer: "Weniger anzeigen",
  assumedHotel:
    "Diese Orte liegen in der Nähe des Hotels. Schreiben Sie im Chat, falls Sie eine andere Gegend meinten.",
  outsideArea: (area) => `Für ${area} selbst gibt es keine Tipps. Diese liegen am nächsten.`,
  whichPlace: "Welchen Ort meinen Sie?",
  answerInChat: "Bitte antworten Sie im Chat.",
  nothing: "Keine Orte gefunden",
  notCovered: (place) => `Für „${place}“ hat das Hotel keine Tipps. Es empfiehlt Orte in seiner Nähe.`,
  filteredOut: "Es gibt Tipps dieser Art, aber keiner erfüllt alle Wünsche. Versuchen Sie es mit weniger.",
  notInGuide: "Unter den Tipps des Hotels ist nichts dieser Art. Vielleicht weiß die Rezeption Rat.",
  noGuide: "Das Hotel hat keine Tipps für die Umgebung hinterlegt. Vielleicht kann die Rezeption helfen.",
} satisfies typeof en;
