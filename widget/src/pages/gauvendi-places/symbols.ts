// Strokes on the 24 by 24 grid of ui/Icon.

export const pin = "M12 21s7-6.2 7-11.5a7 7 0 00-14 0C5 14.8 12 21 12 21zM12 7a2.5 2.5 0 100 5 2.5 2.5 0 000-5z";
export const star = "M12 3.5l2.6 5.5 6 .8-4.4 4.1 1.1 6-5.3-2.9-5.3 2.9 1.1-6-4.4-4.1 6-.8z";

const symbols: [RegExp, string][] = [
  [/restaurant|food|deli/, "M5 3v5a3 3 0 006 0V3M8 3v18M18.5 21V3c-2.5 1.5-3.5 5-3.5 10h3.5"],
  [/coffee|tea house|bakery/, "M4 9h13v6a5 5 0 01-5 5H9a5 5 0 01-5-5zM17 10.5h1a3 3 0 010 6h-1.3M8 3.5V6M13 3.5V6"],
  [/ice cream/, "M7 11a5 5.5 0 1110 0zM8 11l4 10 4-10"],
  [/^bar$|nightclub|winery/, "M4.5 4h15L12 13zM12 13v7M8 20h8"],
  [/pharmacy|hospital|doctor|dentist|veterinarian/, "M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z"],
  [/store|shop|market|florist/, "M5.5 8h13l1 12h-15zM9 11V7a3 3 0 016 0v4"],
  [/bank|atm|exchange/, "M3 6h18v12H3zM3 10.5h18M7 14.5h3"],
  [/gas|auto|^car |parking|taxi/, "M4 16v-4l2-6h12l2 6v4zM4 12h16M6.5 16v3M17.5 16v3"],
];

export function symbolOf(type: string): string {
  return symbols.find(([types]) => types.test(type))?.[1] ?? pin;
}
