// How quick the desk's chart is in a hotel of 500 rooms, each time from the cause to the painted result.
// Usage: node integration/bench/desk.mjs [RUNS]
import { signIn, startBusyHotel } from "../browser/desk/hotel.js";
import { launchChromium, newPage } from "../browser/support/index.js";

const runs = Number(process.argv[2] ?? 15);

/** Runs in the page. A task queued from a frame callback comes just after that frame is painted. */
function watchPainting() {
  window.painted = (shows) =>
    new Promise((resolve) => {
      const look = () => (shows() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    });
  window.opened = window.painted(() => document.querySelector(".grid .bar"));
}

async function turnWeek(label) {
  const firstCell = () => document.querySelector("[role=gridcell]").title;
  const [before, start] = [firstCell(), performance.now()];
  document.querySelector(`[aria-label="${label}"]`).click();
  return (await window.painted(() => firstCell() !== before)) - start;
}

async function jumpTo(row) {
  const start = performance.now();
  const grid = document.querySelector(".grid");
  grid.scrollTop = (row / grid.ariaRowCount) * grid.scrollHeight;
  return (await window.painted(() => document.querySelector(`[aria-rowindex="${row + 5}"]`))) - start;
}

const [browser, hotel] = await Promise.all([launchChromium(), startBusyHotel(125)]);
try {
  const page = await newPage(browser, { width: 1360, height: 1400 });
  await page.addInitScript(watchPainting);
  await signIn(page, hotel);
  console.log(`The desk with 500 rooms and ${hotel.bookings} bookings, 14 nights in view:`);
  for (const [name, measure] of Object.entries({
    "Opening the page": () => page.reload({ waitUntil: "commit" }).then(() => page.evaluate(() => window.opened)),
    "Turning a week": (run) => page.evaluate(turnWeek, run % 2 ? "A week earlier" : "A week later"),
    "Scrolling to other rooms": (run) => page.evaluate(jumpTo, ((run + 1) * 170) % 480),
  })) {
    const times = [];
    while (times.length < runs) times.push(Math.round(await measure(times.length)));
    times.sort((a, b) => a - b);
    console.log(`${name}: median ${times[runs >> 1]} ms, worst ${times.at(-1)} ms of ${runs} runs`);
  }
} finally {
  await Promise.all([browser.close(), hotel.stop()]);
}
