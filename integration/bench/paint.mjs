// The time from handing the browser the widget's template to painted cards, with the search result at hand,
// against that of an earlier release. Each has the template and the result of its own programs.
// Usage: node integration/bench/paint.mjs [ROUNDS]
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { romanticSearch, week } from "../browser/hotel/guest.js";
import { launchChromium, readTemplate, startAdapter } from "../browser/support/index.js";
import { withBarePage } from "./barePage.mjs";
import { programsOf } from "./release.mjs";

const RIVAL = "1.0.0";
const SPEEDS = [
  { name: "at full speed", slowdown: 1 },
  { name: "CPU slowed four times", slowdown: 4, atMost: 0.9 },
];
// On a shared machine, one round's ratio is often a quarter off.
const rounds = Number(process.argv[2] ?? 41);

/** Runs before the widget. A frame callback comes just before painting, so a task queued from it comes just after. */
function playHost(globals) {
  const start = performance.now();
  window.openai = { ...globals, callTool: () => new Promise(() => {}) };
  window.painted = new Promise((resolve) => {
    function look() {
      if (!document.querySelector(".offer")) return requestAnimationFrame(look);
      const markup = document.getElementById("root").innerHTML;
      setTimeout(() => resolve({ milliseconds: performance.now() - start, markup }));
    }
    requestAnimationFrame(look);
  });
}

/** The widget of the programs in `bin`, and a page that holds it with a host. */
async function widgetOf(bin) {
  const demo = await startAdapter({ bin });
  try {
    const template = await readTemplate(demo, "openai", "find_stay_options");
    const toolInput = romanticSearch(week(0));
    const { structuredContent, _meta } = await demo.callTool("find_stay_options", toolInput);
    const globals = JSON.stringify({ toolInput, toolOutput: structuredContent, toolResponseMetadata: _meta });
    const host = `<script>(${playHost})(${globals.replaceAll("<", "\\u003c")})</script>`;
    return { template, html: template.replace("<head>", () => `<head>${host}`) };
  } finally {
    await demo.stop();
  }
}

// Chromium throttles a page but not the sandboxed frames in it, so the widget is the page here.
// Each run has a new context, and so no compiled code from the last.
function paint(browser, { html }, slowdown) {
  return withBarePage(browser, async ({ send, evaluate }) => {
    await send("Emulation.setDeviceMetricsOverride", { width: 768, height: 900, deviceScaleFactor: 1, mobile: false });
    await send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    const { milliseconds, markup } = await evaluate((html) => {
      document.open();
      document.write(html);
      document.close();
      return window.painted;
    }, html);
    await sleep(100);
    const settled = await evaluate(() => document.getElementById("root").innerHTML);
    if (markup !== settled) throw new Error("The screen changed after the frame that was timed.");
    return milliseconds;
  });
}

/** Each widget's times. They take turns to go first. */
async function timesOf(browser, widgets, slowdown) {
  const times = new Map(widgets.map((widget) => [widget, []]));
  for (let round = 0; round < rounds; round++) {
    for (const widget of round % 2 ? widgets.toReversed() : widgets) {
      times.get(widget).push(await paint(browser, widget, slowdown));
    }
  }
  return [...times.values()];
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const figure = (value) => (value >= 100 ? value.toFixed(0) : String(Number(value.toPrecision(3))));

/** As in table.go, the ratio is the median of the rounds' ratios. */
function rowOf({ name, atMost }, ours, theirs) {
  const ratios = ours.map((time, round) => time / theirs[round]);
  return [
    `The widget painted, ${name}: ours against ${RIVAL}'s`,
    `${figure(median(ours))} ms`,
    `${figure(median(theirs))} ms`,
    figure(median(ratios)),
    `${figure(Math.min(...ratios))} to ${figure(Math.max(...ratios))}`,
    atMost ? `≤ ${atMost}: ${median(ratios) <= atMost ? "met" : "NOT met"}` : "",
  ];
}

function printTable(rows) {
  const header = ["A against B", "A", "B", "A ÷ B", "Over the rounds", "Target"];
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column].length)));
  for (const row of [header, widths.map((width) => "-".repeat(width)), ...rows]) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
}

const rivalPrograms = programsOf(RIVAL);
if (!rivalPrograms) console.log(`The git history with ${RIVAL} is missing, so only this widget is measured.`);
const widgets = [await widgetOf(), ...(rivalPrograms ? [await widgetOf(rivalPrograms)] : [])];
const sizes = widgets.map(
  ({ template }) => `${Buffer.byteLength(template)} bytes, ${gzipSync(template).length} gzipped`,
);
console.log(`Widget template: ${sizes.join(`; ${RIVAL}'s: `)}`);

const browser = await launchChromium();
try {
  // The browser's first page pays for its start.
  await paint(browser, widgets[0], 1);
  const rows = [];
  for (const speed of SPEEDS) {
    const [ours, theirs] = await timesOf(browser, widgets, speed.slowdown);
    if (theirs) rows.push(rowOf(speed, ours, theirs));
    else console.log(`The widget painted, ${speed.name}: median ${figure(median(ours))} ms of ${rounds} rounds`);
  }
  if (rivalPrograms) printTable(rows);
} finally {
  await browser.close();
}
