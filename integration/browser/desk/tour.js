// Every screen of the desk, for the accessibility test and the screenshots.
import { press, see } from "../hotel/guest.js";
import { newPage } from "../support/index.js";
import { day, serveText, signIn, startBusyHotel } from "./hotel.js";

const outsideStay = (from, to) =>
  `BEGIN:VEVENT\r\nUID:${from}\r\nDTSTART;VALUE=DATE:${day(from).replaceAll("-", "")}\r\nDTEND;VALUE=DATE:${day(to).replaceAll("-", "")}\r\nEND:VEVENT\r\n`;

/** Adds a group, a hold, a block, a rate, a clash with a channel and a feed that fails. */
async function furnish(server) {
  const contact = {
    email: "marta@example.com",
    phone: "+34 600 123 456",
    specialRequests: "Rooms side by side, please.\nWe arrive after 22:00.",
  };
  await server.bookByPhone({
    roomNumber: "101",
    arrival: day(0),
    departure: day(3),
    guestDetails: { firstName: "Marta", lastName: "Iglesias", numberOfAdults: 2, ...contact },
    additionalRooms: [{ roomId: "double", numberOfAdults: 2 }],
  });
  const held = `room,arrival,departure,guest,status,expires utc\n101,${day(5)},${day(8)},Noor Bakker,pending,2099-01-01T17:00:00Z`;
  await server.load("held.csv", held, "--as", "bookings");
  await server.staff("block_room", { roomNumber: "102", from: day(7), to: day(9), reason: "Painting", confirm: true });
  await server.staff("set_rate", { from: day(18), to: day(21), percent: 15, confirm: true });
  const port = await serveText(
    "/101.ics",
    "text/calendar",
    `BEGIN:VCALENDAR\r\n${outsideStay(2, 4)}${outsideStay(10, 13)}END:VCALENDAR\r\n`,
  );
  const feeds = ["101", "201"].map((room) => ({
    room,
    name: "Holiday Lets",
    url: `http://127.0.0.1:${port}/${room}.ics`,
  }));
  await server.load("feeds.json", JSON.stringify({ feeds }));
  // It reports the feed that fails by its exit code.
  await server.core("sync").catch(() => {});
}

/** Calls `visit(name, page)` on each screen. */
export async function tour(browser, visit) {
  const server = await startBusyHotel(6);
  const page = await newPage(browser, { width: 1360 });
  const drawer = page.getByRole("dialog");
  const at = async (name, text) => {
    await see(page, text);
    await page.locator(".spinner").first().waitFor({ state: "detached" });
    await visit(name, page);
  };
  const cell = (name) => page.getByRole("gridcell", { name }).first().click();
  try {
    await furnish(server);
    await page.goto(`${server.url}/desk`);
    await press(page, "Sign in");
    await at("sign-in", "Enter the staff token.");
    await signIn(page, server);
    await at("desk", /Room 101 is sold twice/);

    await cell(/Room 101: Marta Iglesias.*Sold twice.*Group of 2 rooms/);
    await at("group", "by staff ·");
    await press(drawer, "Move or pin");
    await drawer.getByLabel("Room", { exact: true }).selectOption("104");
    await press(drawer, "Review");
    await at("move-refused", "Room 104 is taken on those nights by:");
    await press(drawer, "Back");
    await press(drawer, /^Change$/);
    await drawer.getByLabel("Agreed total").fill("400");
    await at("change", "Ignore minimum stays");
    await press(drawer, "Review");
    await at("change-review", "Nothing is saved yet");
    await press(drawer, "Confirm change");
    await press(drawer, "Done");
    await press(drawer, "Add a private note");
    await drawer.getByLabel("Only staff see").fill("Pays by transfer.\nAsk about the car.");
    await press(drawer, "Review");
    await press(drawer, "Save note");
    await press(drawer, "Done");
    await see(drawer, "Private note changed");
    await drawer.locator(".history").scrollIntoViewIfNeeded();
    await at("history", "Times are the hotel's");
    await press(drawer, "Change the group's dates");
    await at("group-dates", "each room keeps its own");
    await page.keyboard.press("Escape");

    await press(page, "New booking");
    await drawer.getByLabel("Room type").selectOption("single");
    await drawer.getByLabel("Departure").fill(day(9));
    await drawer.getByLabel("Last name").fill("Vidal");
    await press(drawer, "Review");
    await at("kind-full", "Single is");
    await press(page, "Close");
    await press(page, "New booking");
    await press(drawer, "Start again");
    await page.keyboard.press("Escape");

    await cell(/Noor Bakker/);
    await at("hold", "Held until");
    await press(drawer, "Erase personal data");
    await at("erase", "What is erased");
    await press(drawer, "Review");
    await at("erase-review", "This cannot be undone.");
    await page.keyboard.press("Escape");

    await press(page, "Prices");
    await page.getByRole("grid", { name: "Price calendar" }).getByRole("gridcell").nth(1).click();
    await at("prices", "Why it costs this");
    await press(page, "Rates and rules");
    await at("rates", "+15%");
    await press(drawer, "New rate");
    await drawer.getByLabel("By percent").fill("12.5");
    await at("new-rate", "Only these weekdays");
    await press(drawer, "Review");
    await at("rate-review", "What a guest pays");
    await page.goBack();
    await press(drawer, "New rule");
    await drawer.getByLabel("Fewest nights").fill("2");
    await at("new-rule", "Replace any earlier minimum");

    await page.goto(`${server.url}/desk?lang=es`);
    await page.getByRole("searchbox").fill("fernandez");
    await at("es-search", /Fernández Soto.*BK/);
    await press(page, "Borrar la búsqueda");
    await cell(/Habitación 103, .*: libre/);
    await drawer.getByLabel("Nombre", { exact: true }).fill("Íñigo");
    await drawer.getByLabel("Apellidos").fill("Peña");
    await at("es-new-booking", "Excepciones");
    await press(drawer, "Revisar");
    await press(drawer, "Confirmar reserva");
    await at("es-booked", "Comprobante");
  } finally {
    await page.close();
    await server.stop();
  }
}

export async function showIn(page, theme, width) {
  await page.setViewportSize({ width, height: 900 });
  await page.emulateMedia({ colorScheme: theme });
  await page.waitForSelector(`html[data-theme=${theme}]`);
}
