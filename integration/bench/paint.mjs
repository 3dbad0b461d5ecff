// The time from handing the browser the widget's template to painted cards, with the search result at hand.
// Usage: node integration/bench/paint.mjs [RUNS]
import { gzipSync } from "node:zlib";
import { romanticSearch, week } from "../browser/hotel/guest.js";
import { launchChromium, newPage, readTemplate, startAdapter } from "../browser/support/index.js";

const runs = Number(process.argv[2] ?? 15);

/** Runs before the widget. A frame callback comes just before painting, so a task queued from it comes just after. */
function playHost(globals) {
  const start = performance.now();
  window.openai = { ...globals, callTool: () => new Promise(() => {}) };
  window.painted = new Promise((resolve) => {
    const look = () => (document.querySelector(".offer") ? setTimeout(resolve) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  }).then(() => performance.now() - start);
}

// Chromium throttles a page but not the sandboxed frames in it, so the widget is the page here.
// Each run has a new context, and so no compiled code from the last.
async function paint(browser, html, slowdown) {
  const page = await newPage(browser);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.setContent(html, { waitUntil: "commit" });
  const milliseconds = await page.evaluate(() => window.painted);
  await page.close();
  return milliseconds;
}

const [browser, demo] = await Promise.all([launchChromium(), startAdapter()]);
try {
  const template = await readTemplate(demo, "openai", "find_stay_options");
  const toolInput = romanticSearch(week(0));
  const result = await demo.callTool("find_stay_options", toolInput);
  const globals = JSON.stringify({
    toolInput,
    toolOutput: result.structuredContent,
    toolResponseMetadata: result._meta,
  });
  const html = template.replace(
    "<head>",
    () => `<head><script>(${playHost})(${globals.replaceAll("<", "\\u003c")})</script>`,
  );

  console.log(`Widget template: ${Buffer.byteLength(template)} bytes, ${gzipSync(template).length} gzipped`);
  for (const slowdown of [1, 4]) {
    const times = [];
    while (times.length < runs) times.push(Math.round(await paint(browser, html, slowdown)));
    times.sort((a, b) => a - b);
    const cpu = slowdown === 1 ? "full speed" : `CPU slowed ${slowdown} times`;
    console.log(
      `Template to painted cards, ${cpu}: median ${times[runs >> 1]} ms, worst ${times.at(-1)} ms of ${runs} runs`,
    );
  }
} finally {
  await Promise.all([browser.close(), demo.stop()]);
}
