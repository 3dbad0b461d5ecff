// The words around the owner's screens.
import type en from "../en/settings";

export default {
  title: "Einstellungen",
  intro: "Was Ihr Hotel verkauft, zu welchem Preis, und wie es betrieben wird.",
  all: "Alle Einstellungen",
  unsaved: "Hat ungespeicherte Änderungen",
  groups: { start: "Erste Schritte", hotel: "Ihr Hotel", prices: "Preise und Bedingungen", running: "Betrieb" },
} satisfies typeof en;
