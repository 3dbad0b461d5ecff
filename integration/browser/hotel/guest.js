// What a guest types and presses, shared by the tests and the screenshots.

export const EMMA = { firstName: "Emma", lastName: "Thompson", email: "emma@example.com", phone: "+1-555-0123" };
export const PAY = /with obligation to pay/;

/** Two nights from a Monday. Tests that share a hotel each take a week of their own. */
export function week(number) {
  const day = (offset) => new Date(Date.UTC(2027, 2, 15 + 7 * number + offset)).toISOString().slice(0, 10);
  return { arrival: day(0), departure: day(2) };
}

export const romanticSearch = (stay) => ({ ...stay, numberOfAdults: 2, featurePriorities: ["romantic"] });

export const bookingRequest = (stay, recommendationId = "pkg_romantic_room201") => ({
  ...stay,
  recommendationId,
  guestDetails: { ...EMMA, numberOfAdults: 2 },
});

export const button = (view, name) => view.getByRole("button", { name }).first();
export const press = (view, name) => button(view, name).click();
export const heading = (view, name) => view.getByRole("heading", { name }).first().waitFor();
export const see = (view, text) => view.getByText(text).first().waitFor();
export const cardTitles = (view) => view.locator(".offers h3").allTextContents();

export async function fillGuest(view, guest = EMMA) {
  const inputs = { firstName: "given-name", lastName: "family-name", email: "email", phone: "tel" };
  for (const [field, purpose] of Object.entries(inputs))
    await view.locator(`[autocomplete=${purpose}]`).fill(guest[field]);
}

/** From the list to the screen whose button books. */
export async function reviewFirstRoom(view, guest) {
  await press(view, /^Book now/);
  await fillGuest(view, guest);
  await press(view, "Review booking");
  await heading(view, "Review and confirm");
}

export async function lookUp(page, server, confirmationNumber, email = EMMA.email) {
  await page.goto(server.url);
  await press(page, "My booking");
  await page.getByLabel("Confirmation number").fill(confirmationNumber);
  await page.getByLabel("Email").fill(email);
  await press(page, "View booking");
}

export const shownNumber = (view) => view.locator(".number b").textContent();

async function succeed(server, tool, input) {
  const { isError, structuredContent } = await server.callTool(tool, input);
  if (isError) throw new Error(`${tool}: ${structuredContent.error}`);
  return structuredContent;
}

/** Books behind the widget's back, as another guest or the model would. */
export async function book(server, request) {
  const { details } = await succeed(server, "create_booking", request);
  return succeed(server, "create_booking", { ...request, confirm: true, expectedTotal: details.totalPrice });
}

export const stored = (server, confirmationNumber, email = EMMA.email) =>
  succeed(server, "get_booking", { confirmationNumber, email });

/** The text of each match, with its white space made plain. */
export const texts = async (view, selector) =>
  (await view.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

/** The review's account of a write, each entry as "Dates: before → after". */
export async function account(view) {
  await view.locator(".changes").waitFor();
  return view.locator(".changes dl > div").evaluateAll((entries) =>
    entries.map((entry) => {
      const sides = [...entry.querySelectorAll("del, ins, .side")].map((side) => side.textContent);
      return `${entry.querySelector("dt").textContent}: ${sides.join(" → ")}`.replace(/\s+/g, " ");
    }),
  );
}

export const heightOf = (frame) => frame.evaluate(() => document.body.offsetHeight);

/** Three rooms at the inn, the first with a dog and a transfer. */
export const groupRequest = (stay, packageId = "bb") => ({
  ...bookingRequest(stay, `${packageId}_double`),
  extras: ["DOG", "TRANSFER"],
  additionalRooms: [
    { packageId, roomId: "family", numberOfAdults: 2, childAges: [5] },
    { packageId, roomId: "single", numberOfAdults: 1 },
  ],
});

/** Takes both of the inn's suites. The same request twice would book only one. */
export const bookBothSuites = (inn, stay) =>
  book(inn, {
    ...bookingRequest(stay, "bb_family"),
    additionalRooms: [{ recommendationId: "bb_family", numberOfAdults: 2 }],
  });
