// The words around the owner's screens.

export default {
  title: "Settings",
  intro: "What your hotel sells, at what price, and how it is run.",
  all: "All settings",
  unsaved: "Has changes that are not saved",
  groups: { start: "Getting started", hotel: "Your hotel", prices: "Prices and terms", running: "Running it" },
};
