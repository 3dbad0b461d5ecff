// The words for photos.
import type en from "../en/photos";

export default {
  title: "Fotos",
  intro: "Añada fotos de la casa y de cada tipo de habitación, con la mejor primero.",
  house: "La casa",
  houseHint: "La fachada, el comedor, el jardín.",
  drop: "Suelte aquí las fotos",
  tooMany: (most) => `Aquí caben ${most} fotos, así que las demás no se añadieron.`,
  photo: (place) => `Foto ${place}`,
  first: "Se ve primero",
  shows: "Qué muestra",
  showsExample: "Para quien no puede verla",
  earlier: (place) => `Adelantar la foto ${place}`,
  later: (place) => `Atrasar la foto ${place}`,
  remove: (place) => `Eliminar la foto ${place}`,
  logo: "Su logotipo",
  dropLogo: "Suelte aquí su logotipo",
  removeLogo: "Quitar el logotipo",
} satisfies typeof en;
