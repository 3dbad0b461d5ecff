// The words around the owner's screens.
import type en from "../en/settings";

export default {
  title: "Paramètres",
  intro: "Ce que vend votre hôtel, à quel prix, et comment il est géré.",
  all: "Tous les paramètres",
  unsaved: "Modifications non enregistrées",
  groups: { start: "Premiers pas", hotel: "Votre hôtel", prices: "Prix et conditions", running: "Exploitation" },
} satisfies typeof en;
