// Times a first visit on a slow line, to a usable board and to the answer. The server plays the line,
// so that it holds for workers too: each request waits for the delay, and then all share the rate.

import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { PHONE, start } from "../../tests/browser/harness.js";

const MEGABITS = [1.6, 10];
const DELAY_MILLISECONDS = 150;
const PACKET_BYTES = 1460;
const RUNS = 3;
const LINKS = {
  "A 5x5 board": "#/lights?v=1&board=01000/11110/01111/01010/11100",
  "The same in Polish": "?lang=pl#/lights?v=1&board=01000/11110/01111/01010/11100",
  "A lock, on its game's page": "games/gothic-lock/#/lights?v=1&preset=gothic-lock&board=1333",
  "Machines": "#/machines?v=1&text=[%23] (0) {1}",
};

class Line {
  /** @type {{ response: import("node:http").ServerResponse, rest: Buffer }[]} */
  waiting = [];
  sent = 0;

  /** @param {number} megabits The rate, for each second. */
  constructor(megabits) {
    this.bytesPerMillisecond = (megabits * 1000) / 8;
  }

  /** @param {import("node:http").ServerResponse} response @param {Buffer} packed */
  async deliver(response, packed) {
    await sleep(DELAY_MILLISECONDS);
    response.setHeader("content-encoding", "gzip").setHeader("cache-control", "no-store");
    if (this.waiting.push({ response, rest: packed }) === 1) {
      await this.drain();
    }
  }

  /** Sends a packet of each file in turn. */
  async drain() {
    let due = performance.now();
    while (this.waiting.length > 0) {
      const [{ response, rest }] = this.waiting;
      const packet = rest.subarray(0, PACKET_BYTES);
      due += packet.length / this.bytesPerMillisecond;
      // A timer takes a millisecond at least, which is longer than a packet takes on a fast line.
      if (due > performance.now()) {
        await sleep(due - performance.now());
      }
      this.sent += packet.length;
      this.waiting.shift();
      if (packet.length === rest.length) {
        response.end(packet);
      } else {
        response.write(packet);
        this.waiting.push({ response, rest: rest.subarray(packet.length) });
      }
    }
  }
}

/** Runs in the page, before all else: notes when it can first be edited, and when it first has its answer. */
function watch() {
  /** @param {string} selector */
  const timeOf = (selector) =>
    new Promise((resolve) => {
      const look = () => document.querySelector(selector) && resolve(performance.now());
      new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
    });
  window.times = Promise.all([timeOf("[data-cell], textarea"), timeOf("[data-status=solved]")]);
}

const site = await start();
/** Each file is packed once, so that packing is no part of a timed run. @type {Map<string, Buffer>} */
const packed = new Map();

/**
 * @param {string} link
 * @param {number} megabits
 * @returns {Promise<{ paint: number, usable: number, answer: number, bytes: number }>}
 */
async function visit(link, megabits) {
  const line = new Line(megabits);
  site.deliver = (response, bytes) => {
    const { url } = response.req;
    packed.set(url, packed.get(url) ?? gzipSync(bytes));
    line.deliver(response, packed.get(url));
  };
  const page = await site.open(link, { ...PHONE, before: (page) => page.addInitScript(watch) });
  const [usable, answer] = await page.evaluate(() => window.times);
  const bytes = line.sent;
  const paint = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  await page.context().close();
  return { paint, usable, answer, bytes };
}

/** @param {number} milliseconds */
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;

console.log("| Link | Mbit/s | First paint | Board usable | Answer | Gzipped |\n| --- | --- | --- | --- | --- | --- |");
for (const megabits of MEGABITS) {
  for (const [name, link] of Object.entries(LINKS)) {
    await visit(link, Math.max(...MEGABITS));
    const runs = [];
    while (runs.length < RUNS) {
      runs.push(await visit(link, megabits));
    }
    const { paint, usable, answer, bytes } = runs.sort((left, right) => left.answer - right.answer)[RUNS >> 1];
    console.log(`| ${name} | ${megabits} | ${[paint, usable, answer].map(seconds).join(" | ")} | ${Math.round(bytes / 1000)} kB |`);
  }
}
await site.stop();
