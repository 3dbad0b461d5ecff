// The words for photos.

export default {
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
