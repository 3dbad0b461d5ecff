// The words around the owner's screens.
import type en from "../en/settings";

export default {
  title: "Ajustes",
  intro: "Qué vende su hotel, a qué precio y cómo se gestiona.",
  all: "Todos los ajustes",
  unsaved: "Tiene cambios sin guardar",
  groups: { start: "Primeros pasos", hotel: "Su hotel", prices: "Precios y condiciones", running: "Gestión" },
} satisfies typeof en;
