import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { signIn, startDesk } from "../desk/hotel.js";
import { EMMA, fillGuest, heading, press, see, week } from "../hotel/guest.js";
import { launchChromium, newPage, openWidget, skipBrowserTests } from "../support/index.js";

describe.skipIf(skipBrowserTests)("the language switch", () => {
  let browser, server, page;
  beforeAll(async () => ([browser, server] = await Promise.all([launchChromium(), startDesk()])));
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));
  afterEach(async () => {
    await page.close();
    expect(page.problems).toEqual([]);
  });

  async function choose(language) {
    await page.locator(".language select").selectOption(language);
    await page.waitForSelector(`html[lang=${language}]`);
  }

  test("keeps the open booking, books in the new language, and is remembered", async () => {
    page = await newPage(browser);
    await page.goto(`${server.url}/?${new URLSearchParams(week(0))}`);
    await press(page, /^Book now/);
    await press(page, "Review booking");
    await page.locator("[aria-invalid]").first().waitFor();
    await fillGuest(page);
    await choose("fr");
    await expect.poll(() => page.locator("[aria-invalid]").count()).toBe(0);
    expect(await page.locator(".legal a").first().getAttribute("href")).toBe(`${server.url}/terms?lang=fr`);
    expect(await page.locator("[autocomplete=email]").inputValue()).toBe(EMMA.email);
    await choose("en");
    await press(page, "Review booking");
    await heading(page, "Review and confirm");

    const isBooking = (request) => request.postDataJSON()?.name === "create_booking";
    const reviewedAnew = page.waitForResponse((response) => isBooking(response.request()));
    await choose("es");
    await reviewedAnew;
    const [confirmed] = await Promise.all([page.waitForRequest(isBooking), press(page, /con obligación de pago/)]);
    expect(confirmed.postDataJSON().arguments).toMatchObject({ confirm: true, locale: "es" });
    expect(confirmed.headers()["accept-language"]).toBe("es");
    await heading(page, "Reserva confirmada");
    expect(new URL(page.url()).searchParams.get("lang")).toBe("es");

    await page.goto(`${server.url}/chat`);
    await see(page, "¡Hola!");
    await page.goto(`${server.url}/?lang=en`);
    await see(page, "My booking");
  });

  test("leaves no error behind in the old language", async () => {
    page = await newPage(browser);
    await page.goto(`${server.url}/?${new URLSearchParams(week(3))}`);
    await press(page, /^Book now/);
    await press(page, "Review booking");
    await see(page, "Please enter your first name");
    await choose("de");
    await heading(page, "Buchung abschließen");
    expect(await page.getByText("Please enter").count()).toBe(0);
    await press(page, "Buchung prüfen");
    await see(page, "Bitte geben Sie Ihren Vornamen ein");
  });

  test("keeps the browser's region", async () => {
    page = await newPage(browser, { locale: "de-CH" });
    await page.goto(`${server.url}/?${new URLSearchParams(week(1))}&lang=en`);
    await see(page, "Book now");
    await choose("de");
    await see(page, /\d{3}\.\d\d/);
    await page.locator(".offers .primary").first().click();
    await heading(page, "Buchung abschliessen");
  });

  test("is the model's in a chat, if its call names a language", async () => {
    page = await newPage(browser);
    const input = { ...week(2), numberOfAdults: 2, locale: "es" };
    const { frame, calls } = await openWidget(page, server, { kind: "openai", tool: "find_stay_options", input });
    await frame.waitForSelector("html[lang=es] .offers img");
    await expect.poll(() => calls).toContainEqual({ name: "get_hotel_info", input: { locale: "es" } });
    expect(await frame.evaluate(() => Object.keys(window.texts)), "the languages that have run").toEqual(["en", "es"]);
  });

  test("offers a German guest of the chat the booking page, and the languages that the concierge reads", async () => {
    page = await newPage(browser, { locale: "de-DE", width: 320 });
    await page.goto(`${server.url}/chat`);
    await see(page, "nur auf Englisch oder Spanisch");
    const link = page.getByRole("link", { name: "Zur Buchungsseite" });
    expect(await link.getAttribute("href")).toBe(`${server.url}/?lang=de`);
    await press(page, "En español, por favor");
    await page.waitForSelector("html[lang=es]");
    await see(page, "Nuevo chat");
  });

  test("leaves a date on the desk room for its year on the smallest phone", async () => {
    page = await newPage(browser, { locale: "de-DE", width: 320 });
    await signIn(page, server);
    await press(page, "Neue Buchung");
    const arrival = page.getByLabel("Anreise", { exact: true });
    await arrival.waitFor();
    const spare = await arrival.evaluate((input) => {
      const given = input.offsetWidth;
      Object.assign(input.style, { width: "max-content", maxWidth: "none" });
      return given - input.offsetWidth;
    });
    expect(spare).toBeGreaterThanOrEqual(0);
  });

  test("leaves the desk where it is", async () => {
    page = await newPage(browser, { width: 1280 });
    await signIn(page, server);
    await page.getByRole("searchbox").fill("Nobody");
    await see(page, "No booking matches.");
    await choose("es");
    await see(page, "Nueva reserva");
    expect(await page.getByRole("searchbox").inputValue()).toBe("Nobody");
    await expect.poll(() => page.title()).toBe("Recepción");
  });
});
