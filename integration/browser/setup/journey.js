// An owner's way from an empty folder to a guest's confirmed booking, for the test and for the manual's pictures.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { EMMA, heading, PAY, press, reviewFirstRoom, see, shownNumber } from "../hotel/guest.js";
import { newPage, repoRoot, startAdapter } from "../support/index.js";

export const OWNER = { name: "Carmen", password: "sea-breeze-and-coffee" };

export const csv = (name, ...rows) => ({ name, mimeType: "text/csv", buffer: Buffer.from(rows.join("\n")) });

export const follow = (view, name) => view.getByRole("link", { name, exact: true }).first().click();

/** A JPEG of one of the demo's drawings. */
async function photo(browser, name) {
  const page = await newPage(browser, { width: 1500, height: 1000 });
  const svg = await readFile(join(repoRoot, "examples/demo/pictures", `${name}.svg`), "utf8");
  await page.setContent(`<style>body { margin: 0 } svg { width: 100vw; height: 100vh; display: block }</style>${svg}`);
  const buffer = await page.screenshot({ type: "jpeg" });
  await page.close();
  return { name: `${name}.jpg`, mimeType: "image/jpeg", buffer };
}

/**
 * Starts the adapter with no hotel, token or mail settings, and does all else in the browser. `visit` is called on each of the owner's screens.
 * It gives what came of it, and how many screens the owner saw, fields they typed in, lists they chose from and files they dropped.
 */
export async function fromNothing(browser, fakes, visit) {
  const server = await startAdapter({ env: { GAUVENDI_RATE_LIMITS: undefined } });
  const page = await newPage(browser, { width: 1120, height: 720, locale: "en-GB", timezoneId: "Europe/Madrid" });
  const guest = await newPage(browser, { locale: "en-GB" });
  const effort = { screens: 0, typed: 0, chosen: 0, files: 0 };

  async function screen(name) {
    effort.screens++;
    await visit(name, page);
  }
  const field = (view, label) => view.getByLabel(label, { exact: true }).last();
  async function type(fields, view = page) {
    for (const [label, text] of Object.entries(fields)) await field(view, label).fill(text);
    effort.typed += Object.keys(fields).length;
  }
  async function choose(label, option, view = page) {
    await field(view, label).selectOption({ label: option });
    effort.chosen++;
  }
  async function drop(...files) {
    await page.locator("[type=file]").last().setInputFiles(files);
    effort.files += files.length;
  }

  try {
    await page.goto(await server.firstRunLink);
    await type({ "Your name": OWNER.name, "Choose a password": OWNER.password });
    await screen("account");
    await press(page, "Create my account");

    await heading(page, "Tell us about your hotel");
    await type({
      "Hotel name": "Hotel Miramar",
      Address: "Paseo Marítimo 12, Cádiz",
      Phone: "+34 956 000 000",
      Email: "stay@miramar.example",
    });
    await choose("Country", "Spain");
    await screen("hotel");
    await press(page, "Continue");

    await heading(page, "Which rooms do you have?");
    await type({ Name: "Double with sea view", "Room numbers": "101-106", "Price a night (EUR)": "110" });
    await drop(await photo(browser, "101-bedroom"), await photo(browser, "101-balcony"));
    await page.getByRole("img", { name: "Photo 2" }).waitFor();
    await press(page, "Add a room type");
    await type({ Name: "Family suite", "Room numbers": "201, 202", Sleeps: "4", "Price a night (EUR)": "180" });
    await drop(await photo(browser, "301-living"));
    await page.getByRole("group", { name: "Family suite" }).getByRole("img", { name: "Photo 1" }).waitFor();
    await screen("rooms");
    await press(page, "Save and continue");

    await heading(page, "Do your prices change with the season?");
    for (const [name, first, last, double, suite] of [
      ["Spring", "2027-04-01", "2027-06-30", "130", "210"],
      ["Summer", "2027-07-01", "2027-08-31", "160", "260"],
    ]) {
      await press(page, "Add a season");
      await type({ "Season name": name, "First night": first, "Last night": last });
      await type({ "Double with sea view (EUR)": double, "Family suite (EUR)": suite });
    }
    await screen("prices");
    await press(page, "Save and continue");
    const drawer = page.getByRole("dialog");
    await see(drawer, "What guests would pay in all");
    await screen("review");
    await press(drawer, "Save");

    await heading(page, "Deposit and cancellation");
    await choose("A booking is confirmed", "When the bank transfer arrives");
    await type({ "Deposit (%)": "30", "Bank details": "Hotel Miramar SL\nIBAN ES00 0000 0000 0000 0000 0000" });
    await screen("terms");
    await press(page, "Save and continue");

    await heading(page, "Bring in the bookings that you have");
    await drop(
      csv(
        "bookings.csv",
        "Room,Check-in,Check-out,Guest,Total,Car",
        "101,2027-06-28,2027-07-03,Ana Ruiz,710,1234 ABC",
        "201,2027-07-10,2027-07-14,Jonas Weber,1040,M-JW 77",
      ),
    );
    await see(page, "2 new bookings");
    await screen("bookings");
    await press(page, "Bring it in");
    await see(page, "Done: 2 new bookings");
    await follow(page, "Continue");

    await heading(page, "Send confirmations from your own address");
    await type({ "Your email address": "stay@miramar.example", "Mail server": fakes.env.SMTP_HOST });
    await type({ Port: fakes.env.SMTP_PORT });
    await screen("mail");
    await press(page, "Save and send a test mail");
    await see(page, "A test mail is on its way");
    await follow(page, "Continue");

    await heading(page, "Book a room as your guests will");
    const bookingPage = await page.getByRole("link", { name: "Open my booking page" }).getAttribute("href");
    // The last night of spring and the first of summer.
    await guest.goto(`${bookingPage}?arrival=2027-06-30&departure=2027-07-02&adults=2`);
    const picture = guest.locator(".offers img").first();
    await picture.waitFor();
    const shownPhoto = await picture.evaluate((img) => img.decode().then(() => img.naturalWidth));
    await reviewFirstRoom(guest);
    await press(guest, PAY);
    const number = await shownNumber(guest);
    await guest.goto(await fakes.mailedLink(number));
    await press(guest, "Hold my booking for the transfer");
    await heading(guest, "Waiting for your transfer");

    await page.reload();
    await see(page, `${EMMA.firstName} ${EMMA.lastName}`);
    await screen("trial");
    await press(page, `Open ${number}`);
    await press(drawer, "Record a payment");
    await field(drawer, "Paid by").selectOption("transfer");
    const deposit = await field(drawer, "Amount (EUR)").inputValue();
    await press(drawer, "Review");
    await see(drawer, "This confirms the booking.");
    await press(drawer, /^Confirm/);
    await see(drawer, /^Receipt RC/);
    await press(drawer, "Done");
    await page.keyboard.press("Escape");
    await guest.reload();
    await heading(guest, "Booking confirmed");
    await follow(page, "Continue");

    await heading(page, "In order");
    await screen("checklist");
    const toDo = await page.getByRole("region", { name: "To do" }).locator("li strong").allTextContents();
    await follow(page, "Finish");
    await page.getByRole("grid").waitFor();

    const mail = await fakes.mailWith(number, /confirmed/i);
    const booking = (await server.callTool("get_booking", { confirmationNumber: number, email: EMMA.email }))
      .structuredContent;
    return { effort, booking, mail, deposit, shownPhoto, toDo, problems: [...page.problems, ...guest.problems] };
  } catch (error) {
    error.message += `\nThe owner's page says:\n${await page.locator("body").innerText()}`;
    throw error;
  } finally {
    await Promise.all([page.close(), guest.close()]);
    await server.stop();
  }
}
