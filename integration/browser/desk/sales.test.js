import { describe, expect, test } from "vitest";
import { press, see } from "../hotel/guest.js";
import { skipBrowserTests } from "../support/index.js";
import { clerkAtLodge } from "./clerk.js";
import { day } from "./hotel.js";

describe.skipIf(skipBrowserTests)("sales by channel", () => {
  const clerk = clerkAtLodge();

  test("name each channel, for the days that are asked for", async () => {
    const { page, lodge } = clerk;
    const { confirmationNumber } = await clerk.book("Caller", 3, 5, { agreedTotal: 1200 });
    const rows = ["constructor", "<b>Portal</b>", "chatgpt"].map(
      (channel, at) =>
        `double,${day(10 + at)},${day(11 + at)},Ana Ruiz${at},${100 + at},${channel},2020-02-10T12:00:00Z`,
    );
    const table = ["room type,arrival,departure,guest,total,channel,created utc", ...rows];
    await lodge.load("sold.csv", table.join("\n"), "--as", "bookings");

    await press(page, "Sales");
    const section = page.getByRole("region", { name: "Sales by channel" });
    const shown = () =>
      section.locator("tbody tr, tfoot tr").evaluateAll((all) => all.map((tr) => tr.innerText.replace(/\s+/g, " ")));
    await see(section, "Front desk");
    expect(await shown()).toEqual(["Front desk $1,200.00 1 2 0 0", "In all $1,200.00 1 2 0 0"]);

    await section.getByLabel("Booked until").fill("2020-02-29");
    await see(section, "This is before the first day.");
    await section.getByLabel("Booked from").fill("2020-02-01");
    await see(section, "ChatGPT");
    expect(await shown()).toEqual([
      "ChatGPT $102.00 1 1 0 0",
      "<b>Portal</b> $101.00 1 1 0 0",
      "constructor $100.00 1 1 0 0",
      "In all $303.00 3 3 0 0",
    ]);
    await section.getByLabel("Booked from").fill("2020-02-11");
    await see(section, "Nothing was searched or booked");

    await clerk.open({ confirmationNumber });
    await see(clerk.drawer, "booked by staff");
  });

  test("count a visit for the assistant whose link began it, also after a reload, but not the next visit", async () => {
    const { page, lodge } = clerk;
    const search = `${lodge.url}/?arrival=${day(40)}&departure=${day(42)}`;
    async function viaSent(act) {
      await page.waitForLoadState("networkidle");
      const sent = page.waitForRequest((request) => request.url().endsWith("/api/mcp/tools/call"));
      await act();
      return (await sent).postDataJSON()._meta?.["gauvendi/via"];
    }
    expect(await viaSent(() => page.goto(`${search}&via=claude`))).toBe("claude");
    await page.evaluate((address) => history.replaceState(history.state, "", address), search);
    expect(await viaSent(() => page.reload())).toBe("claude");
    expect(await viaSent(() => page.goto(`${search}&adults=1`))).toBeUndefined();
    const counted = async () => (await lodge.staff("get_sales_by_channel")).channels.map(({ channel }) => channel);
    await expect.poll(counted, { timeout: 20_000 }).toEqual(expect.arrayContaining(["claude", "page"]));
  });
});
