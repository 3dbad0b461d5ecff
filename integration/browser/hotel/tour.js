// Walks through every screen of the hotel's widget and booking page, for the accessibility test and the screenshots.
import { forceWideFont, newPage, openWidget, startAdapter } from "../support/index.js";
import { book, bookingRequest, EMMA, fillGuest, heading, lookUp, PAY, press } from "./guest.js";
import { bookBothSuites, romanticSearch, see, week } from "./guest.js";
import { startInn, withSetting } from "./inn.js";

async function inChat(browser, server, visit, options) {
  const page = await newPage(browser);
  await forceWideFont(page);
  const host = await openWidget(page, server, { kind: "bridge", tool: "find_stay_options", ...options });
  const setTheme = (theme) => host.update({ theme });
  return {
    view: host.frame,
    stop: (name) => visit({ name, page, view: host.frame, setTheme }),
    leave: () => page.close(),
  };
}

async function inBrowser(browser, visit, options) {
  const page = await newPage(browser, options);
  await forceWideFont(page);
  const setTheme = (colorScheme) => page.emulateMedia({ colorScheme });
  return { page, stop: (name) => visit({ name, page, view: page, setTheme }) };
}

async function searchAndBook(browser, demo, visit) {
  let trouble;
  const intercept = (name, _input, forward) => (name === "find_stay_options" && trouble ? trouble() : forward());
  const { view, stop, leave } = await inChat(browser, demo, visit, { input: romanticSearch(week(0)), intercept });
  await view.locator(".offers img").first().waitFor();
  await stop("inline");
  await press(view, "Sort and compare");
  await view.getByLabel("Compare Serenity Suite").check();
  await view.getByLabel("Compare Romantic Escape").check();
  await view.getByLabel("Compare The Mariner Suite").check();
  await stop("grid");
  await press(view, "Compare rooms");
  await heading(view, "Compare rooms");
  await stop("compare");
  await press(view, "Back");
  await press(view, "Show as list");
  await press(view, "Refine search");
  await stop("list-and-refine");
  await press(view, "Refine search");
  await press(view, /^View details/);
  await stop("details");
  await press(view, /^Book now/);
  await press(view, "Review booking");
  await see(view, "Please enter your first name");
  await stop("form");
  await fillGuest(view);
  await press(view, "Review booking");
  await heading(view, "Review and confirm");
  await stop("review");
  await press(view, PAY);
  await heading(view, "Booking confirmed");
  await stop("confirmed");

  const search = {};
  trouble = () => new Promise((_resolve, reject) => (search.reject = reject));
  await press(view, "View another stay");
  await see(view, "Finding the perfect stay");
  await stop("loading");
  search.reject(new Error("offline"));
  await heading(view, "Unable to load rooms");
  await stop("error");
  await leave();
}

async function groupOnThePage(browser, demo, visit) {
  const { page, stop } = await inBrowser(browser, visit);
  await page.goto(demo.url);
  await page.locator(".offers").waitFor();
  await stop("page");
  for (let adults = 2; adults < 6; adults++) await press(page, "More: Adults");
  await page.getByLabel("Check-in").fill(week(1).arrival);
  await press(page, "Search");
  await see(page, / \+ /);
  await stop("group");
  await press(page, /^View details/);
  await stop("group-details");
  await press(page, /^Book now/);
  await fillGuest(page);
  await press(page, "Review booking");
  await press(page, PAY);
  await heading(page, "Booking confirmed");
  await stop("group-confirmed");
  await press(page, "Change booking");
  await stop("change");
  await page.getByLabel("Phone").fill("+1-555-0199");
  await press(page, "Review change");
  await heading(page, "Review your change");
  await stop("change-review");
  await press(page, PAY);
  await press(page, /^Cancel room/);
  await heading(page, "Cancel one room?");
  await stop("cancel-room-review");

  const late = await book(demo, bookingRequest({ arrival: "2027-03-02", departure: "2027-03-04" }));
  await lookUp(page, demo, "BK0000000000");
  await see(page, "We found no booking");
  await stop("look-up");
  await lookUp(page, demo, late.confirmationNumber);
  await press(page, "Cancel booking");
  await heading(page, "Cancel this stay?");
  await stop("cancel-review");
  await press(page, /^Cancel and pay/);
  await heading(page, "Booking cancelled");
  await stop("cancelled");
  await page.close();
}

async function flexibleDates(browser, demo, visit) {
  const input = { earliestArrival: "2027-05-01", latestDeparture: "2027-06-30", nights: 2, arrivalDays: ["fri"] };
  const { view, stop, leave } = await inChat(browser, demo, visit, {
    tool: "find_dates",
    input: { ...input, numberOfAdults: 2 },
  });
  await view.locator(".stays li").first().waitFor();
  await stop("dates");
  await view.locator(".stays li button").first().click();
  await view.locator(".details").waitFor();
  await stop("dates-opened");
  await leave();
}

async function calendarOnThePage(browser, inn, visit) {
  await bookBothSuites(inn, { arrival: "2027-06-11", departure: "2027-06-13" });
  const { page, stop } = await inBrowser(browser, visit);
  await page.goto(`${inn.url}/?arrival=2027-06-21&departure=2027-06-24&party=2,5&party=2`);
  await press(page, "Calendar with prices");
  await page.locator(".months[aria-busy=false]").waitFor();
  await stop("calendar");
  await page.close();
}

/** The number of a scheduled booking whose time has run out. A busy server may get the request too late to take it. */
async function expiredWait(demo, input, lifetime = 2000) {
  const expiresAt = new Date(Date.now() + lifetime).toISOString();
  const { structuredContent: result } = await demo.callTool("schedule_booking", { ...input, expiresAt });
  if (result.field === "expiresAt" && lifetime < 30_000) return expiredWait(demo, input, 2 * lifetime);
  await new Promise((resolve) => setTimeout(resolve, Date.parse(expiresAt) - Date.now() + 1000));
  return result.confirmationNumber;
}

async function startedByTheModel(browser, demo, visit) {
  const input = bookingRequest(week(3));
  const { view, stop, leave } = await inChat(browser, demo, visit, { tool: "create_booking", input });
  await heading(view, "Review and confirm");
  await stop("inline-review");
  await press(view, PAY);
  await heading(view, "Booking confirmed");
  await stop("inline-confirmed");
  await leave();
}

async function lostInTheChat(browser, demo, visit) {
  const intercept = (_name, { confirm }, forward) => (confirm ? Promise.reject(new Error("offline")) : forward());
  const input = bookingRequest(week(4));
  const page = await newPage(browser);
  await forceWideFont(page);
  const host = await openWidget(page, demo, { kind: "bridge", tool: "create_booking", input, intercept });
  await press(host.frame, PAY);
  await see(host.frame, "Connection lost");
  await host.reload();
  await press(host.frame, "Find out");
  await see(host.frame, "Enter the email that you gave");
  await visit({ name: "lost-answer", page, view: host.frame, setTheme: (theme) => host.update({ theme }) });
  await page.close();
}

async function waitingList(browser, demo, visit) {
  const request = bookingRequest(week(2));
  await book(demo, request);
  const input = { ...request, maxTotalPrice: 1100, confirm: true };
  const waiting = await inChat(browser, demo, visit, { tool: "schedule_booking", input });
  await heading(waiting.view, "You are on the waiting list");
  await waiting.stop("scheduled");
  await waiting.leave();

  const key = { confirmationNumber: await expiredWait(demo, input), email: EMMA.email };
  const { view, stop, leave } = await inChat(browser, demo, visit, { tool: "get_booking", input: key });
  await heading(view, "Booking expired");
  await stop("expired");
  await leave();
}

async function innInSpanish(browser, inn, visit) {
  const tooShort = { arrival: "2027-07-05", departure: "2027-07-07", numberOfAdults: 2 };
  const empty = await inChat(browser, inn, visit, { input: tooShort });
  await heading(empty.view, "These dates cannot be booked");
  await empty.stop("empty");
  await empty.leave();

  await inn.reimport(withSetting("guarantee: email"));
  const { page, stop } = await inBrowser(browser, visit, { locale: "es-ES" });
  await page.goto(inn.url);
  await page.getByLabel("Llegada").fill(week(0).arrival);
  await press(page, "Más: Niños");
  await page.getByLabel("Edad del niño 1").selectOption("1");
  await press(page, "Añadir extras");
  await page.getByLabel("Traslado").check();
  await press(page, "Buscar");
  await heading(page, /15.17 mar/);
  await page.locator(".offers").waitFor();
  await stop("inn");
  await press(page, /^Ver detalles/);
  await stop("inn-details");
  await press(page, "Elegir: Media pensión");
  await fillGuest(page);
  await page.getByLabel("Perro").check();
  await see(page, "539,00");
  await stop("inn-form");
  await press(page, "Revisar reserva");
  await press(page, /con obligación de pago/);
  await heading(page, "Falta un paso");
  await page.goto(await inn.mailedLink(await page.locator(".number b").textContent()));
  await see(page, "Pulse el botón");
  await stop("inn-mail-link");

  await inn.reimport(withSetting("guarantee: payment"));
  await page.goto(await inn.mailedLink((await book(inn, bookingRequest(week(1), "bb_double"))).confirmationNumber));
  await see(page, /^Pagar .* ahora/);
  await stop("inn-payment");
  await page.close();
}

/** Calls `visit({name, page, view, setTheme})` on each screen. `view` is the page, or the widget's frame. */
export async function tour(browser, visit) {
  const [demo, inn] = await Promise.all([startAdapter(), startInn()]);
  try {
    for (const walk of [searchAndBook, groupOnThePage, startedByTheModel, lostInTheChat, waitingList, flexibleDates])
      await walk(browser, demo, visit);
    await calendarOnThePage(browser, inn, visit);
    await innInSpanish(browser, inn, visit);
  } finally {
    await Promise.all([demo.stop(), inn.stop()]);
  }
}

export async function showIn({ view, setTheme }, theme) {
  await setTheme(theme);
  await view.waitForSelector(`html[data-theme=${theme}]`);
}
