// The colours of a page, made from the hotel's one so that text stays readable whichever it is.

/** Red, green and blue, from 0 to 255. */
type Rgb = number[];

const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];
/** WCAG AA for text. */
const READABLE = 4.5;
/** The contrast with the surface at which the hotel's own colour will do for a button, whose label is what must be read. */
const STANDS_OUT = 1.5;

/** `hardest` is the background on which that theme's accent is least readable: the strongest tint that `soft` can give. */
const THEMES = {
  light: { surface: WHITE, hardest: [229, 229, 229], soft: 0.1, step: -1 },
  dark: { surface: [30, 35, 37], hardest: [62, 66, 68], soft: 0.14, step: 1 },
};

function luminance(colour: Rgb): number {
  const linear = (value: number): number => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => sum + weight * linear(colour[at]! / 255), 0);
}

function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The same hue and saturation, as little lighter or darker as makes it readable. */
function readableOn(background: Rgb, colour: Rgb, step: number): Rgb {
  const own = (Math.max(...colour) + Math.min(...colour)) / 2;
  const room = (lightness: number): number => Math.min(lightness, 255 - lightness);
  for (let lightness = own; ; lightness += step) {
    const shade = colour.map((value) => Math.round(lightness + ((value - own) * room(lightness)) / (room(own) || 1)));
    if (contrast(shade, background) >= READABLE) return shade;
  }
}

const inkOn = (colour: Rgb): Rgb => (contrast(colour, WHITE) >= READABLE ? WHITE : BLACK);

/** The variables of theme.css that a colour, written #rrggbb, replaces. */
export function paletteOf(hex: string, theme: keyof typeof THEMES): Record<string, string> {
  const { surface, hardest, soft, step } = THEMES[theme];
  const brand = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  const accent = readableOn(hardest, brand, step);
  const fill = contrast(brand, surface) >= STANDS_OUT ? brand : accent;
  const tint = surface.map((value, at) => Math.round(value + (fill[at]! - value) * soft));
  const colours = { brand, accent, fill };
  return Object.fromEntries(
    [
      ...Object.entries(colours).flatMap(([name, colour]) => [
        [name, colour] as const,
        [`on-${name}`, inkOn(colour)] as const,
      ]),
      ["accent-soft", tint] as const,
    ].map(([name, colour]) => [`--${name}`, `rgb(${colour})`]),
  );
}
