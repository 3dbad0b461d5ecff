#!/usr/bin/env node
// A stand-in for Navifare's MCP server, with its three reply envelopes:
//
//   search_flights       top-level fields of the result; IN_PROGRESS, with three prices
//   submit_session       structuredContent beside prose; NEW, with no `results`
//   get_session_results  JSON in a text block; COMPLETED, with five prices in a new order
//
// The `source` argument picks a failure: "is-error", "rpc-error" or "text-error".
import process from "node:process";
import { createInterface } from "node:readline";

const offer = (amount, website, fareType, bookingUrl = `https://${website}/book?offer=1`) => ({
  price: `${amount.toFixed(2)} EUR`,
  currency: "EUR",
  convertedPrice: null,
  convertedCurrency: null,
  website,
  bookingUrl,
  fareType,
  timestamp: "2027-01-10T09:00:00Z",
});

const early = [
  offer(178, "skyfare.example", "Standard Fare"),
  { ...offer(192.5, "wingdeals.example", "Special Fare"), convertedPrice: "181.20", convertedCurrency: "CHF" },
  offer(240, "unsafe.example", "Standard Fare", "javascript:alert(1)"),
];
const all = [
  offer(164.9, "lastseat.example", "Special Fare"),
  ...early,
  { ...offer(1020, "airline.example", "Standard Fare"), convertedPrice: 960.1, convertedCurrency: "CHF" },
];

const sessions = new Set();

function openSession() {
  const id = `req-${sessions.size + 1}`;
  sessions.add(id);
  return id;
}

const prices = (id, status, offers) => ({
  request_id: id,
  status,
  totalResults: offers.length,
  results: offers.map((entry, index) => ({ rank: index + 1, ...entry })),
});

const text = (value) => [{ type: "text", text: typeof value === "string" ? value : JSON.stringify(value) }];

function call({ name, arguments: input = {} }) {
  if (input.source === "is-error") return { result: { content: text("The date is in the past"), isError: true } };
  if (input.source === "rpc-error") return { error: { code: -32603, message: "Only round trips are supported" } };
  if (input.source === "text-error") return { result: { content: text({ error: "The price service is down" }) } };
  if (name === "search_flights") {
    return { result: prices(openSession(), "IN_PROGRESS", early) };
  }
  if (name === "submit_session") {
    const structuredContent = { request_id: openSession(), status: "NEW" };
    return { result: { content: text("Your search was submitted."), structuredContent } };
  }
  if (!sessions.has(input.request_id)) return { result: { content: text({ error: "Unknown request_id" }) } };
  return { result: { content: text({ message: "Done", searchResult: prices(input.request_id, "COMPLETED", all) }) } };
}

const tool = (name, description, properties) => ({ name, description, inputSchema: { type: "object", properties } });
const itinerary = {
  trip: { type: "object" },
  source: { type: "string" },
  price: { type: "string" },
  currency: { type: "string" },
  location: { type: "string" },
};
const tools = [
  tool("search_flights", "Prices an itinerary and waits for offers", itinerary),
  tool("submit_session", "Starts pricing an itinerary", itinerary),
  tool("get_session_results", "Returns the offers of a session", { request_id: { type: "string" } }),
  tool("extract_from_image", "A tool that the manifest does not name", {}),
];

function answer({ method, params }) {
  switch (method) {
    case "initialize":
      return {
        result: {
          protocolVersion: "2024-11-05",
          capabilities: { tools: {} },
          serverInfo: { name: "flights-stand-in", version: "0.1.0" },
        },
      };
    case "tools/list":
      return { result: { tools } };
    case "tools/call":
      return call(params);
    default:
      return { error: { code: -32601, message: "Method not found" } };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.id !== undefined) {
    process.stdout.write(`${JSON.stringify({ ...answer(message), jsonrpc: "2.0", id: message.id })}\n`);
  }
}
