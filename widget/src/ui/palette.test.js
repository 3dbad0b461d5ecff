import { expect, test } from "vitest";
import { paletteOf } from "./palette";

function luminance(colour) {
  const [red, green, blue] = colour
    .match(/\d+/g)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}
const contrast = (...pair) => Math.max(...pair.map(luminance)) / Math.min(...pair.map(luminance));

const EVERY_SHORT_COLOUR = Array.from(
  { length: 4096 },
  (_, n) => `#${n.toString(16).padStart(3, "0").replace(/./g, "$&$&")}`,
);

// The surface, canvas and sunken backgrounds of theme.css, and its muted text.
test.each([
  ["light", ["255 255 255", "247 246 242", "243 242 237"], "86 97 100"],
  ["dark", ["30 35 37", "20 24 25", "41 47 49"], "170 180 181"],
])("in the %s theme, text is readable whatever the hotel's colour", (theme, backgrounds, muted) => {
  const unreadable = EVERY_SHORT_COLOUR.filter((colour) => {
    const palette = paletteOf(colour, theme);
    return [
      ...[...backgrounds, palette["--accent-soft"]].map((background) => [palette["--accent"], background]),
      ...["brand", "accent", "fill"].map((name) => [palette[`--on-${name}`], palette[`--${name}`]]),
      [muted, palette["--accent-soft"]],
    ].some((pair) => !(contrast(...pair) >= 4.5));
  });
  expect(unreadable).toEqual([]);
});

test("a colour that is readable already stays as the hotel gave it", () => {
  expect(paletteOf("#7a1f3d", "light")).toMatchObject({ "--accent": "rgb(122,31,61)", "--fill": "rgb(122,31,61)" });
});
