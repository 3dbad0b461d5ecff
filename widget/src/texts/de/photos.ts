// The words for photos.
import type en from "../en/photos";

export default {
  title: "Fotos",
  intro: "Fügen Sie Fotos vom Haus und von jeder Zimmerkategorie hinzu, das beste zuerst.",
  house: "Das Haus",
  houseHint: "Die Fassade, der Frühstücksraum, der Garten.",
  drop: "Fotos hier ablegen",
  tooMany: (most) => `Hier ist Platz für ${most} Fotos, daher wurden die übrigen weggelassen.`,
  photo: (place) => `Foto ${place}`,
  first: "Wird zuerst gezeigt",
  shows: "Was es zeigt",
  showsExample: "Für Gäste, die es nicht sehen können",
  earlier: (place) => `Foto ${place} nach vorn`,
  later: (place) => `Foto ${place} nach hinten`,
  remove: (place) => `Foto ${place} entfernen`,
  logo: "Ihr Logo",
  dropLogo: "Logo hier ablegen",
  removeLogo: "Logo entfernen",
} satisfies typeof en;
