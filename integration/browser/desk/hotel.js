// A made-up hotel in the middle of its season, and the desk's way in.
import { writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { once } from "node:events";
import { join } from "node:path";
import { startAdapter, TODAY } from "../support/index.js";

export const TOKEN = "a-staff-token-of-32-characters-or-more";

export const day = (offset) => new Date(Date.parse(TODAY) + offset * 86_400_000).toISOString().slice(0, 10);

export async function startDesk(hotelFile, options = {}) {
  const env = { GAUVENDI_STAFF_TOKEN: TOKEN, GAUVENDI_ALLOW_PRIVATE_FEEDS: "true", ...options.env };
  const server = await startAdapter({ ...options, hotelFile, env });

  /** Calls a tool on /staff/mcp, as the owner's Claude would. */
  async function staff(name, input = {}) {
    const response = await fetch(`${server.url}/staff/mcp`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        Accept: "application/json, text/event-stream",
        Authorization: `Bearer ${TOKEN}`,
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } }),
    });
    const { isError, structuredContent } = (await response.json()).result;
    if (isError) throw new Error(`${name}: ${structuredContent.error}`);
    return structuredContent;
  }

  async function bookByPhone(request) {
    const { booking } = await staff("book_for_guest", request);
    return (await staff("book_for_guest", { ...request, confirm: true, expectedTotal: booking.totalPrice })).booking;
  }

  async function changeByPhone(change) {
    const { booking } = await staff("change_for_guest", change);
    await staff("change_for_guest", { ...change, confirm: true, expectedTotal: booking.totalPrice });
  }

  async function load(name, text, ...flags) {
    await writeFile(join(server.dir, name), text);
    await server.core("import", ...flags, name);
  }

  return { ...server, staff, bookByPhone, changeByPhone, load };
}

export async function signIn(page, server, query = "") {
  await page.goto(`${server.url}/desk${query}`);
  await page.locator("[type=password]").fill(TOKEN);
  await page.keyboard.press("Enter");
  await page.getByRole("grid").waitFor();
}

/** Serves one text on a port of its own, and 404 for every other path. */
export async function serveText(path, type, text) {
  const server = createServer((request, response) => {
    response.writeHead(request.url === path ? 200 : 404, { "Content-Type": type }).end(text);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return server.address().port;
}

const FIRST_NAMES = ["Ana", "Tomás", "Ingrid", "Wei", "Amara", "Luc", "Sofía", "Jonas", "Priya", "Mateo", "Hannah"];
const LAST_NAMES = [
  "Ruiz",
  "Okafor",
  "Lindqvist",
  "O'Neil",
  "Chen",
  "Moreau",
  "Fernández Soto",
  "Weber",
  "Rao",
  "Costa",
  "Novak",
  "Haddad",
  "Silva",
];
const KINDS = [
  { id: "double", name: "Double", capacity: 2, rate: 140 },
  { id: "sea", name: "Double with Sea View", capacity: 2, rate: 185 },
  { id: "family", name: "Family Suite", capacity: 4, rate: 260 },
  { id: "single", name: "Single", capacity: 1, rate: 95 },
];

/** Starts a hotel of four kinds, whose rooms are booked for a month but for the first three. */
export async function startBusyHotel(roomsPerKind) {
  const server = await startDesk();
  const floor = roomsPerKind < 100 ? 100 : 1000;
  const rooms = KINDS.map((kind, at) => ({
    ...kind,
    numbers: Array.from({ length: roomsPerKind }, (_, n) => String((at + 1) * floor + n + 1)),
  }));
  const hotel = { name: "Hotel Miramar", timezone: "Europe/Madrid", currency: "EUR" };
  await server.load(
    "hotel.json",
    JSON.stringify({ hotel, rooms, taxes: [{ name: "VAT", percent: 10 }] }),
    "--replace-demo",
  );

  let seed = 6;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const table = ["room,arrival,departure,first name,last name,adults,email"];
  for (const room of rooms.flatMap(({ numbers }) => numbers).slice(3)) {
    for (let arrival = -below(4); arrival < 30;) {
      const departure = arrival + 1 + below(5);
      const guest = [FIRST_NAMES[below(FIRST_NAMES.length)], LAST_NAMES[below(LAST_NAMES.length)]];
      table.push([room, day(arrival), day(departure), ...guest, 1, `guest${table.length}@example.com`].join());
      arrival = departure + below(2 + Math.floor(Math.max(0, departure) / 5));
    }
  }
  await server.load("bookings.csv", table.join("\n"), "--as", "bookings");
  return { ...server, bookings: table.length - 1 };
}
