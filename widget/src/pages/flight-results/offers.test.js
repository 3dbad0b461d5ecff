import { expect, test } from "vitest";
import { cheapest, findOffer, offersOf, sorted } from "./offers";

const offers = (...results) => offersOf({ results });
const sites = (list) => list.map((offer) => offer.website).join(" ");

test("rows of any shape are read, and an unclear price is no price", () => {
  const read = offers(null, "text", {}, { price: "1.178,00 EUR" }, { price: "1,178.50", currency: "usd" });
  expect(read.map((offer) => offer.price)).toEqual([undefined, undefined, { amount: 1178.5, currency: "USD" }]);
  expect(offersOf({ results: "none" })).toEqual([]);
});

test.each(["javascript:alert(1)", " JaVa\nScript:alert(1)", "data:text/html,x", "//a.example", 7])(
  "%j is not a link",
  (bookingUrl) => expect(offers({ bookingUrl })[0].link).toBeUndefined(),
);

test("prices are compared in one currency, and those that cannot be come last", () => {
  const comparable = [
    { website: "euros", price: "200.00 EUR" },
    { website: "yen", price: "30000 JPY", convertedPrice: 180, convertedCurrency: "EUR" },
    { website: "none" },
  ];
  expect(sites(sorted(offers(...comparable), "price"))).toBe("yen euros none");
  expect(sites(sorted(offers(...comparable), "priceDescending"))).toBe("euros yen none");
  expect(sites(cheapest(offers(...comparable)))).toBe("yen");

  const mixed = offers({ website: "pounds", price: "1.00 GBP" }, ...comparable);
  expect(sites(sorted(mixed, "price"))).toBe("yen euros pounds none");
  expect(cheapest(mixed)).toEqual([]);
});

test("an offer is found again under a new link, but never mistaken for its seller's other offer", () => {
  const at = (link) => ({ website: "a.example", fareType: "Standard Fare", bookingUrl: `https://a.example/${link}` });
  const [{ id }] = offers(at("one"));
  expect(findOffer(offers({ website: "b.example" }, at("new")), id).rank).toBe(2);
  expect(findOffer(offers(at("two"), at("one")), id).rank).toBe(2);
  expect(findOffer(offers(at("two"), at("three")), id)).toBeUndefined();
});
