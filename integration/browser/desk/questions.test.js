import { describe, expect, test } from "vitest";
import { press, see } from "../hotel/guest.js";
import { skipBrowserTests } from "../support/index.js";
import { clerkAtLodge } from "./clerk.js";

describe.skipIf(skipBrowserTests)("guests' questions", () => {
  const clerk = clerkAtLodge();

  test("are shown as typed, answered by mail and taken off the desk, and what is often asked stays", async () => {
    const { page, lodge } = clerk;
    const section = page.getByRole("region", { name: "Guests' questions" });
    expect(await section.count()).toBe(0);
    const { confirmationNumber } = await clerk.book("Asker", 3, 5, { guest: { email: "sam@example.com" } });
    for (const [question, email] of [
      ["Can we rent <b>bikes</b>?", "sam@example.com"],
      ["Hello,\nis there a shed for my bike?", "a?bcc=spy&b@example.com"],
    ]) {
      await lodge.callTool("ask_hotel", { question, email, confirmationNumber, confirm: true });
    }
    await page.reload();
    await see(section, "Can we rent <b>bikes</b>?");
    await see(section, "No booking has both");
    expect(await section.getByRole("button", { name: confirmationNumber }).count()).toBe(1);
    expect(await section.getByRole("link").first().getAttribute("href")).toBe("mailto:a%3Fbcc%3Dspy%26b@example.com");
    await section.getByText("Often asked").click();

    await press(section.getByRole("listitem").first(), "Mark as answered");
    await section.getByText("No booking has both").waitFor({ state: "detached" });
    expect((await lodge.staff("get_questions")).questions).toMatchObject([{ confirmationNumber }]);
    await see(section, "2 × bike");
  });

  test("include a handed-over chat, with its transcript and the contact that came later", async () => {
    const { page, lodge } = clerk;
    let conversationId;
    async function say(message) {
      const answer = await fetch(`${lodge.url}/api/chatbot/chat`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ message, conversationId }),
      });
      ({ conversationId } = await answer.json());
      await page.reload();
    }
    const chat = page.getByRole("listitem").filter({ hasText: "From the chat" });
    await say("I have a complaint: the <i>shower</i> is cold");
    await see(chat, "the <i>shower</i> is cold");
    await see(chat, "No email or phone yet");
    expect(await chat.getByRole("link").count()).toBe(0);

    await say("+34 612 345 678");
    expect(await chat.getByRole("link", { name: "Call" }).getAttribute("href")).toBe("tel:+34612345678");
    await chat.getByText("Read the chat").click();
    expect(await chat.getByRole("term").allTextContents()).toEqual(["Guest", "Concierge", "Guest", "Concierge"]);
    await press(chat, "Mark as dealt with");
    await chat.waitFor({ state: "detached" });
  });
});
