// The browser half of ./dev bench. Given a file of requests, it times the wasm on them.
// Given nothing, it times the page itself.

import { readFileSync } from "node:fs";
import { answer, machines, start } from "../../tests/browser/harness.js";

/** Runs in the page. @param {object[]} requests */
async function timeSolver(requests) {
  const solver = await import(new URL("solver.js", location.href).href);
  await solver.default();
  const encoded = ([name, value]) => [name, typeof value === "string" ? new TextEncoder().encode(value) : value];
  const messages = requests.map((request) => Object.fromEntries(Object.entries(request).map(encoded)));
  const begun = performance.now();
  let best = Infinity;
  // The first runs are the baseline compiler's.
  for (let run = 0; run < 4 || performance.now() - begun < 3000; run++) {
    const from = performance.now();
    messages.forEach((message) => solver._solveForPage(message, new Uint8Array(), () => {}));
    best = Math.min(best, performance.now() - from);
    await new Promise((resolve) => setTimeout(resolve));
  }
  const totals = (outcome) => (outcome.machines ? [outcome.lightsTotal, outcome.joltageTotal] : [outcome.total]).map(String);
  return { seconds: best / 1000, totals: requests.map((request) => totals(solver.solve(request))) };
}

/** Runs in the page: milliseconds from each click until its answer is in the document. */
async function timeClicks() {
  const [card, cells, times] = [document.querySelector("[data-testid=answer]"), document.querySelectorAll("[data-cell]"), []];
  for (let click = 0; click < 100; click++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const from = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => card.dataset.status !== "working" && resolve(observer.disconnect()));
      observer.observe(card, { attributes: true });
      cells[(click * 37) % cells.length].click();
    });
    times.push(performance.now() - from);
  }
  return times;
}

/** Runs in the page: milliseconds for each frame of a fast scroll. */
async function timeScrolling() {
  const [list, times] = [document.querySelector(".list"), []];
  list.scrollIntoView();
  for (let frame = 0, last = performance.now(); frame < 200; frame++) {
    list.scrollTop += 300;
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}

/** @param {string} name @param {number[]} times */
function row(name, times) {
  times.sort((left, right) => left - right);
  console.log(`| ${name} | ${[0.5, 0.95].map((share) => `${times[Math.floor(share * times.length)].toFixed(1)} ms`).join(" | ")} |`);
}

const site = await start();
if (process.argv[2]) {
  const requests = JSON.parse(readFileSync(process.argv[2], "utf8"));
  await site.visit("#/machines", async (page) => console.log(JSON.stringify(await page.evaluate(timeSolver, requests))));
} else {
  console.log("| On the page | Median | 95th percentile |\n| --- | --- | --- |");
  for (const size of ["5x5", "19x19", "20x20"]) {
    await site.visit(`#/lights?size=${size}`, async (page) => {
      await answer(page);
      row(`Click to answer, ${size}`, await page.evaluate(timeClicks));
    });
  }
  await site.visit("#/machines", async (page) => {
    const buffer = Buffer.from(machines("usual", "1", "1000").repeat(100));
    await page.locator("input[type=file]").setInputFiles({ name: "input", mimeType: "text/plain", buffer });
    await answer(page);
    await page.waitForTimeout(3000);
    row("A frame of scrolling 100,000 machines", await page.evaluate(timeScrolling));
  });
}
await site.stop();
