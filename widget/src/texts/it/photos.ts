// The words for photos.
import type en from "../en/photos";

export default {
  title: "Foto",
  intro: "Aggiunga foto della struttura e di ogni tipologia di camera, e metta per prime le migliori.",
  house: "La struttura",
  houseHint: "La facciata, la sala colazioni, il giardino.",
  drop: "Trascini qui le foto",
  tooMany: (most) => `Qui c’è posto per ${most} foto, quindi le altre sono state escluse.`,
  photo: (place) => `Foto ${place}`,
  first: "Mostrata per prima",
  shows: "Che cosa mostra",
  showsExample: "Per gli ospiti che non possono vederla",
  earlier: (place) => `Sposta prima la foto ${place}`,
  later: (place) => `Sposta dopo la foto ${place}`,
  remove: (place) => `Rimuovi la foto ${place}`,
  logo: "Il suo logo",
  dropLogo: "Trascini qui il logo",
  removeLogo: "Rimuovi il logo",
} satisfies typeof en;
