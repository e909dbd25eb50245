// The address, the worker and the offline cache.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { DIST, answer, at, button, cell, copiedLink, findPuzzle, paste, start, states } from "./harness.js";

const site = await start();
after(site.stop);
afterEach(() => (site.alter = (_name, bytes) => bytes));

test("the address holds the state through reload, Back, Forward and editing", () =>
  site.visit("#/lights?v=1&board=11/11", async (page) => {
    await cell(page, 0).click();
    await at(page, "#/lights?v=1&board=01/11");
    await findPuzzle(page, "hanoi");
    await at(page, "#/hanoi?v=1&discs=4");
    await page.goBack();
    assert.equal(await answer(page), 1);
    await page.reload();
    assert.equal(await answer(page), 1);
    await page.goForward();
    await page.waitForSelector('[data-total="15"]');
    await page.goto(`${site.url}#/river?pairs=2`);
    await page.waitForSelector('[data-total="5"]');
  }));

test("a storm of edits ends with the last one in the address", () =>
  site.visit("#/lights?v=1&board=00", async (page) => {
    await answer(page);
    await page.evaluate(async () => {
      for (let click = 0; click < 301; click++) {
        document.querySelector('[data-cell="0"]').click();
        await new Promise((resolve) => setTimeout(resolve));
      }
      document.querySelector('[data-cell="1"]').click();
    });
    await at(page, "#/lights?v=1&board=11");
  }));

test("a tap acts on what the one before left, even with no pause between them", async () => {
  const cases = [
    ["#/lights?v=1&board=00&states=5", '[data-cell="0"]', "#/lights?v=1&board=30&states=5"],
    ["#/lights?v=1&board=11&mode=play", '[data-cell="1"]', "#/lights?v=1&board=11&mode=play&played=1,1,1"],
    ["#/hanoi?v=1&discs=1", '[aria-label="More discs"]', "#/hanoi?v=1&discs=4"],
  ];
  for (const [before, control, expected] of cases) {
    await site.visit(before, async (page) => {
      await answer(page);
      await page.$eval(control, (element) => [1, 2, 3].forEach(() => element.click()));
      await at(page, expected);
    });
  }
});

test("damaged, newer and hostile links get a message, as text", async () => {
  const links = [
    ["#/machines?v=1&z=eJwrSa0osTU", "cut short"],
    ["#/lights?v=2", "newer version"],
    ["#/lights?v=1&preset=%3Cb%20id%3Dx%3Ehi", "<b id=x>hi"],
  ];
  for (const [link, words] of links) {
    await site.visit(link, async (page) => {
      await answer(page, "error");
      await page.getByText(words).waitFor();
      await button(page, "Go on without it").click();
      await answer(page);
    });
  }
});

test("a link that the page wrote is refused wherever it is cut, and can be opened anyway", () =>
  site.visit("#/lights?v=1&board=111/010/101&states=3&goal=on", async (page) => {
    assert.equal(await answer(page), 10);
    const link = await copiedLink(page);
    for (let end = link.indexOf("?n") + 2; end < link.length; end++) {
      await page.goto(site.url + link);
      await answer(page);
      await page.goto(site.url + link.slice(0, end));
      await answer(page, "error");
      await page.getByText("cut short").waitFor();
    }
    await page.goto(site.url + link.slice(0, link.indexOf("&goal")));
    await button(page, "Open it anyway").click();
    assert.deepEqual([await answer(page), await states(page)], [14, "111010101"]);
    await page.waitForURL(/cut=true/);
    await page.reload();
    await page.getByTestId("answer").getByText("what was left of a cut link").waitFor();
    await button(page, "I have checked it").click();
    await page.getByText("The fewest possible, proved.").waitFor();
  }));

test("a link that is pasted on any tab opens", () =>
  site.visit("", async (page) => {
    await answer(page);
    await paste(page, { text: `Try this: ${site.url}#/hanoi?v=1&discs=3` });
    await button(page, "More discs").waitFor();
    assert.equal(await answer(page), 7);
    await paste(page, { text: `${site.url}#/lights?v=1&n=35&board=111/010/101` });
    await page.getByText("cut short").waitFor();
  }));

test("long work shows its best so far, can be stopped, and is superseded by an edit", () =>
  site.visit("#/lights?v=1&size=123x123&timeLimit=600", async (page) => {
    await page.getByText("best so far").waitFor();
    await button(page, "Stop").click();
    assert.ok((await answer(page)) > 0);
    await page.getByText("not proved the fewest").waitFor();
    await button(page, "Start again").click();
    await page.getByText("best so far").waitFor();
    await button(page, "Clear").click();
    assert.equal(await answer(page), 0);
  }));

test("a worker that fails to load, or dies, is reported and replaced", async () => {
  const trap = (bytes) => `${bytes}`.replace("solver._solveForPage(request, details, report)", "(() => { throw new WebAssembly.RuntimeError('trap'); })()");
  for (const [file, change] of [["worker.js", () => null], ["solver_bg.wasm", () => null], ["worker.js", trap]]) {
    site.alter = (name, bytes) => (name === file ? change(bytes) : bytes);
    const page = await site.open("#/lights?v=1&size=3x3");
    await answer(page, "error");
    site.alter = (_name, bytes) => bytes;
    await button(page, "Try again").click();
    assert.equal(await answer(page), 5);
    await page.context().close();
  }
});

test("one worker solves every kind, and nothing is fetched but the page and that solver", async () => {
  const programs = new Set();
  site.alter = (name, bytes) => {
    programs.add(name.match(/^([a-z]+).*\.wasm$/)?.[1]);
    return bytes;
  };
  await site.visit("#/lights?v=1&size=100x100&states=5&any=true", async (page) => {
    assert.ok((await answer(page)) > 10_000);
    for (const [link, total] of [["lights?size=3x3", 5], ["hanoi?discs=3", 7], ["machines?text=(0){9}", 9], ["analyse?size=5x5", 15]]) {
      await page.goto(`${site.url}#/${link}`);
      await page.waitForSelector(`[data-total="${total}"]`);
    }
    assert.equal(page.workers().length, 1);
  });
  assert.deepEqual([...programs].filter(Boolean), ["app", "solver"]);
});

test("a page whose wasm cannot load says so", async () => {
  site.alter = (name, bytes) => (name.endsWith(".wasm") ? null : bytes);
  const page = await site.open();
  assert.match(await page.getByRole("alert").innerText(), /could not be loaded/);
  await page.context().close();
});

test("it works offline after one visit, and a new release replaces the old", async () => {
  const page = await site.open("#/lights?v=1&size=3x3", { serviceWorkers: "allow" });
  await answer(page);
  const build = await page.getAttribute("html", "data-build");
  const isCachedAlone = async (id) => navigator.serviceWorker.controller?.scriptURL.includes(id) && (await caches.keys()).length === 1;
  const cachedAlone = async (id) => {
    while (!(await page.evaluate(isCachedAlone, id))) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  };
  const solvesOffline = async () => {
    site.alter = () => null;
    await page.context().setOffline(true);
    await page.reload();
    assert.equal(await answer(page), 5);
    await paste(page, { text: "#.\n.#" });
    await button(page, "Use this board").waitFor();
    await page.keyboard.press("Escape");
    await page.context().setOffline(false);
  };
  await cachedAlone(build);
  await solvesOffline();

  // The next release: other names for the hashed files, and another stamp.
  const next = "f".repeat(16);
  site.alter = (name) => {
    const bytes = readFileSync(`${DIST}/${name.replace("next-", "app-")}`, "latin1").replaceAll(build, next);
    return Buffer.from(name.endsWith("index.html") ? bytes.replaceAll("app-", "next-") : bytes, "latin1");
  };
  await page.reload();
  assert.equal(await answer(page), 5);
  await cachedAlone(next);
  await solvesOffline();
  assert.equal(await page.getAttribute("html", "data-build"), next);
  await page.context().close();
});

test("a page never takes answers from the solver of another release", async () => {
  site.alter = (name, bytes) => (name === "worker.js" ? `${bytes}`.replace("solver._build()", "'other'") : bytes);
  await site.visit("", async (page) => {
    await answer(page, "error");
    await page.getByText("Reload the page").waitFor();
  });
});
