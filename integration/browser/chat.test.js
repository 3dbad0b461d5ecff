import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { accessibilityViolations, launchChromium, newPage, skipBrowserTests, startAdapter } from "./support/index.js";

describe.skipIf(skipBrowserTests)("the chat page", () => {
  let browser, server;
  beforeAll(async () => {
    server = await startAdapter({ hotelFile: "integration/concierge/testdata/lima.yaml" });
    browser = await launchChromium();
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  async function open(options) {
    const page = await newPage(browser, options);
    onTestFinished(async () => {
      await page.close();
      expect(page.problems).toEqual([]);
    });
    await page.goto(`${server.url}/chat`);
    const bubbles = page.locator(".bubble:not(.own)");
    async function answerTo(action) {
      const before = await bubbles.count();
      await action();
      return bubbles.nth(before).textContent();
    }
    const composer = page.locator(".chat-composer input");
    return {
      page,
      composer,
      type: (text) => answerTo(() => composer.fill(text).then(() => composer.press("Enter"))),
      press: (name) => answerTo(() => page.getByRole("button", { name, exact: true }).click()),
      step: () => page.locator("[aria-current=step]").textContent(),
    };
  }

  async function expectStored(answer, email) {
    const [confirmationNumber] = answer.match(/BK\w+/);
    const { structuredContent } = await server.callTool("get_booking", { confirmationNumber, email });
    expect(structuredContent).toMatchObject({ status: "confirmed", details: { totalPrice: 2079, currency: "PEN" } });
  }

  test("books in Spanish on a phone, across a reload", async () => {
    const { page, type, press, step } = await open({ width: 320, height: 700 });
    await type("Hola, quisiera hacer una reserva");
    expect(await step()).toBe("Fechas");
    await type("Del 20 de diciembre al 27 porfa");
    await type("Somos 2 adultos y dos niños");
    expect(await type("Una suite porfa")).toContain("S/2,079.00");
    expect(await accessibilityViolations(page)).toEqual([]);
    await press("Sí, estoy de acuerdo");
    await type("Nombre: Kevin Levano Guehi, DNI: 77777777, Email: kevin@kevin.com, Tel: +51 999999999");

    await page.reload();
    expect(await step()).toBe("Confirmar");
    expect(await page.getByRole("log").textContent()).not.toContain("77777777");
    await expectStored(await press("Sí, confirmo"), "kevin@kevin.com");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await page.locator(".chat-progress").evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  });

  test("books in English by quick replies and the form", async () => {
    const { page, type, press } = await open({ theme: "dark" });
    await press("Book a room");
    await type("December 20 to 27");
    await press("2 adults and 2 children");
    await press("Suite");
    await press("Yes, I agree");
    await page.getByRole("button", { name: "Use a form instead" }).click();
    await page.getByRole("button", { name: "Send details" }).click();
    expect(await page.getByText("Please fill this in.").count()).toBe(4);
    expect(await accessibilityViolations(page)).toEqual([]);

    expect(await page.getByLabel("Email").getAttribute("type")).toBe("email");
    const details = { "First name": "May", Surname: "O'Neil", Email: "may@example.com", Phone: "+1-555-0123" };
    for (const [label, value] of Object.entries(details)) await page.getByLabel(label, { exact: true }).fill(value);
    expect(await press("Send details")).toContain("May O'Neil");
    await expectStored(await press("Yes, book it"), "may@example.com");
  });

  test("shows markup as text, offers a person, and keeps a message that could not be sent", async () => {
    const { page, composer, type } = await open();
    await type("<img src=x onerror=alert(1)> I have a complaint");
    expect(await page.locator(".bubble.own").textContent()).toContain("<img src=x");
    expect(await page.locator("img").count()).toBe(0);
    await page.getByRole("link", { name: "reservas@miramar.example" }).waitFor();

    await page.route("**/api/chatbot/chat", (route) => route.abort());
    await composer.fill("are you there");
    await composer.press("Enter");
    expect(await page.getByRole("alert").textContent()).toContain("Connection lost");
    await expect.poll(() => composer.inputValue()).toBe("are you there");
  });
});
