// The words around the owner's screens.
import type en from "../en/settings";

export default {
  title: "Impostazioni",
  intro: "Che cosa vende il suo hotel, a che prezzo e come viene gestito.",
  all: "Tutte le impostazioni",
  unsaved: "Ha modifiche non salvate",
  groups: { start: "Per iniziare", hotel: "Il suo hotel", prices: "Prezzi e condizioni", running: "Gestione" },
} satisfies typeof en;
