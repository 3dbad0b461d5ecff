// The words for photos.

const en = {
  title: "Photos",
  intro: "Add photos of the house and of each room type, and put the best first.",
  house: "The house",
  houseHint: "The front, the breakfast room, the garden.",
  drop: "Drop photos here",
  tooMany: (most: number): string => `There is room for ${most} photos here, so the rest were left out.`,
  photo: (place: number): string => `Photo ${place}`,
  first: "Shown first",
  shows: "What it shows",
  showsExample: "For guests who cannot see it",
  earlier: (place: number): string => `Move photo ${place} forward`,
  later: (place: number): string => `Move photo ${place} back`,
  remove: (place: number): string => `Remove photo ${place}`,
  logo: "Your logo",
  dropLogo: "Drop your logo here",
  removeLogo: "Remove the logo",
};

const es: typeof en = {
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
};

export const photoTexts = { en, es };
