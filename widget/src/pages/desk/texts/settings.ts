// The words around the owner's screens.

const en = {
  title: "Settings",
  intro: "What your hotel sells, at what price, and how it is run.",
  all: "All settings",
  unsaved: "Has changes that are not saved",
  groups: { start: "Getting started", hotel: "Your hotel", prices: "Prices and terms", running: "Running it" },
};

const es: typeof en = {
  title: "Ajustes",
  intro: "Qué vende su hotel, a qué precio y cómo se gestiona.",
  all: "Todos los ajustes",
  unsaved: "Tiene cambios sin guardar",
  groups: { start: "Primeros pasos", hotel: "Su hotel", prices: "Precios y condiciones", running: "Gestión" },
};

export const settingsTexts = { en, es };
