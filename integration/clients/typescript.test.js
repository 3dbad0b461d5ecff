import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { connect, freeDates, guestDetails, startAdapter, TRANSPORTS, wish } from "./support.js";

let adapter;
beforeAll(async () => {
  adapter = await startAdapter({ env: { GAUVENDI_RATE_LIMITS: "on" } });
});
afterAll(() => adapter?.stop());

describe.each(Object.keys(TRANSPORTS))("the TypeScript client over %s", (name) => {
  const open = () => connect(TRANSPORTS[name](adapter));

  test("books from structuredContent alone", async () => {
    const { client, call } = await open();
    expect(client.getServerVersion().name).toBe("gauvendi-hotel");
    const data = async (tool, input) => (await call(tool, input)).structuredContent;

    const { recommendations, arrival, departure } = await data("find_stay_options", { ...freeDates(), ...wish });
    const request = { recommendationId: recommendations[0].id, arrival, departure, guestDetails };
    const rehearsal = await data("create_booking", request);
    expect(rehearsal).toMatchObject({ status: "rehearsal", bookingConfirmed: false, details: { totalPrice: 1003.2 } });

    const booked = await data("create_booking", {
      ...request,
      confirm: true,
      expectedTotal: rehearsal.details.totalPrice,
    });
    expect(booked).toMatchObject({ status: "confirmed", bookingConfirmed: true });
    const key = { confirmationNumber: booked.confirmationNumber, email: guestDetails.email };
    expect(await data("get_booking", key)).toMatchObject({ status: "confirmed", details: { roomId: "room_201" } });
  });

  test("books from the text alone", async () => {
    const { call } = await open();
    const text = async (tool, input) => (await call(tool, input)).content[0].text;

    const dates = freeDates();
    const offers = await text("find_stay_options", { ...dates, ...wish });
    const request = { recommendationId: offers.match(/pkg_\w+/)[0], ...dates, guestDetails };
    const rehearsal = await text("create_booking", request);
    const expectedTotal = Number(rehearsal.match(/expectedTotal\W+(\d+(\.\d+)?)/)[1]);

    const booked = await text("create_booking", { ...request, confirm: true, expectedTotal });
    const key = { confirmationNumber: booked.match(/BK[\w-]+/)[0], email: guestDetails.email };
    expect((await call("get_booking", key)).structuredContent).toMatchObject({
      status: "confirmed",
      details: { totalPrice: 1003.2 },
    });
  });

  test("accepts every error result", async () => {
    const { call, tools } = await open();
    const request = { recommendationId: "pkg_romantic_room201", ...freeDates(), guestDetails };
    const confirmed = { ...request, confirm: true, expectedTotal: 1003.2, idempotencyKey: `one key for ${name} alone` };
    const refuses = async (code, tool, input) => {
      const result = await call(tool, input);
      expect(result).toMatchObject({ isError: true, structuredContent: { code, error: result.content[0].text } });
    };

    await refuses("ERR_INVALID_EMAIL", "create_booking", {
      ...request,
      guestDetails: { ...guestDetails, email: "emma" },
    });
    await refuses("ERR_PRICE_CHANGED", "create_booking", { ...confirmed, expectedTotal: 1 });
    await refuses("ERR_NOT_FOUND", "create_booking", { ...request, recommendationId: "pkg_none_room0" });
    await refuses("ERR_NOT_FOUND", "no_such_tool", {});
    const { confirmationNumber } = (await call("create_booking", confirmed)).structuredContent;
    await refuses("ERR_ROOM_BOOKED", "create_booking", {
      ...request,
      guestDetails: { ...guestDetails, email: "b@example.com" },
    });
    await refuses("ERR_IDEMPOTENCY_MISMATCH", "create_booking", { ...confirmed, ...freeDates() });
    const key = { confirmationNumber, email: guestDetails.email };
    await call("cancel_booking", { ...key, confirm: true });
    await refuses("ERR_INVALID_STATE", "modify_booking", { ...key, ...freeDates() });

    const demanding = tools.filter((tool) => tool.inputSchema.required?.length > 0);
    expect(demanding.length).toBeGreaterThan(4);
    for (const tool of demanding) await refuses("ERR_INVALID_INPUT", tool.name, undefined);
  });
});

test("the client accepts the adapter's own rate-limit error", async () => {
  const { call } = await connect(TRANSPORTS["streamable HTTP"](adapter));
  const search = () => call("find_stay_options", { ...freeDates(), ...wish }, { "openai/subject": "eager" });
  const results = await Promise.all(Array.from({ length: 11 }, search));
  expect(results.filter((result) => result.isError)).toMatchObject([
    { structuredContent: { code: "ERR_RATE_LIMITED" } },
  ]);
});

test("the adapter's stdio serves the widget", async () => {
  const { client, tools, call } = await connect(TRANSPORTS["the adapter's stdio"](adapter));
  const { resourceUri } = tools.find((tool) => tool.name === "find_stay_options")._meta.ui;
  const { contents } = await client.readResource({ uri: resourceUri });
  expect(contents).toMatchObject([
    { mimeType: "text/html;profile=mcp-app", text: expect.stringContaining("<script>") },
  ]);
  const { _meta } = await call("find_stay_options", { ...freeDates(), ...wish });
  expect(Object.keys(_meta)).toEqual(expect.arrayContaining(["recommendationsById", "searchContext"]));
});
