// The Levels tab, Scramble, and a series of levels in Play.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { PHONE, answer, attributes, button, cell, clipboard, paste, section, start, states } from "./harness.js";

const site = await start();
after(site.stop);

const PACK = `Level 10\n11000\n10000\n00000\n00000\n00000
Level 2\n10000\n00000\n00000\n00000\n00000
<b>Again</b>\n00011\n00001\n00000\n00000\n00000
Level 1\n11111\n11111\n11111\n11111\n11111`;
const names = (page) => page.locator(".list tbody th b").allInnerTexts();
const fewest = (page) => page.locator(".list tbody td:last-child").allInnerTexts();

async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}

test("a pack is a table that sorts, filters, exports and opens a board", () =>
  site.visit("", async (page) => {
    await button(page, "Make levels").click();
    await page.getByTestId("pack-input").fill(PACK);
    await answer(page, "unsolvable");
    assert.deepEqual(await fewest(page), ["1", "impossible", "1", "15"]);
    assert.equal(await page.locator(".list .fixing").count(), 4);
    await page.getByText("The same as line 2, by a symmetry.").waitFor();
    await button(page, "Name").click();
    assert.deepEqual(await names(page), ["<b>Again</b>", "Level 1", "Level 2", "Level 10"]);
    await page.getByLabel("Show").selectOption("Impossible");
    assert.deepEqual(await names(page), ["Level 2"]);
    assert.match(await exported(page, "Export CSV"), /\n8,Level 2,10000\/[0/]+,impossible,,0=0 4=1 20=1 24=1,/);
    assert.equal(JSON.parse(await exported(page, "Export JSON")).boards[3].answer.total, 15);
    await button(page, "Open Level 2").click();
    assert.equal(await states(page), "1".padEnd(25, "0"));
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.goBack();
    assert.equal(await page.getByTestId("pack-input").inputValue(), PACK);
    await answer(page, "unsolvable");
    assert.deepEqual(await names(page), ["Level 2"]);
  }, PHONE));

test("several boards that are pasted on any tab are offered as a pack", async () => {
  for (const tab of ["#/lights?wrap=both&size=3x3", "#/machines", "#/hanoi", "#/river"]) {
    await site.visit(tab, async (page) => {
      await page.getByTestId("answer").waitFor();
      await paste(page, { text: PACK });
      await button(page, "Check these 4 boards as a pack").click();
      await page.getByTestId("boards").waitFor();
      assert.equal(await page.locator("summary", { hasText: "edges that meet" }).count(), Number(tab.includes("wrap")));
    });
  }
});

test("a hundred thousand boards are solved, and scroll to the end", () =>
  site.visit("#/pack?timeLimit=600", async (page) => {
    await answer(page, "empty");
    const text = Array.from({ length: 100_000 }, (_, at) => `0x${at.toString(16)}`).join("\n");
    await paste(page, { text });
    await answer(page, "error");
    await section(page, "Rules");
    await page.getByLabel("Size").fill("5x5");
    await answer(page, "unsolvable");
    await page.locator(".list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await button(page, "Open Line 100000").waitFor();
  }));

test("generated levels are played one after another from a link", () =>
  site.visit("#/generate?size=3x3&fewest=1-3&count=3", async (page) => {
    await answer(page);
    assert.deepEqual(await fewest(page), ["1", "2", "3"]);
    await button(page, "Copy a link to play them").click();
    await page.getByText("Link copied").waitFor();
    const link = await clipboard(page);
    await site.visit(link.slice(link.indexOf("#")), async (player) => {
      assert.equal(await answer(player), 1);
      assert.equal(await button(player, "New puzzle").count(), 0);
      await button(player, "Hint").click();
      await cell(player, (await attributes(player, "data-presses")).indexOf(1)).click();
      await button(player, "Play level 2").click();
      await player.getByText("Level 2 of 3").waitFor();
      await player.waitForURL(/level=2/);
      await player.reload();
      assert.equal(await answer(player), 2);
      assert.equal(await player.locator(".cell .mark").count(), 0);
    }, PHONE);
    await page.getByLabel("Fewest presses").fill("10");
    await page.getByText("the hardest needs 9").waitFor();
  }));

test("the rules of the board are analysed, and their hardest position opens", () =>
  site.visit("#/lights?preset=mini", async (page) => {
    await answer(page);
    await button(page, "Make levels").click();
    await button(page, "Analyse").click();
    assert.equal(await answer(page), 15);
    assert.equal(await page.getByTestId("quiet").getByRole("img").count(), 2);
    await section(page, "The numbers");
    await page.getByRole("row", { name: "15 7,350" }).waitFor();
    await section(page, "Rules");
    await button(page, "Use the rules of my board").click();
    assert.equal(await answer(page), 16);
    await button(page, "Open it").click();
    await cell(page, 0).waitFor();
    assert.equal(await answer(page), 16);
  }));

/** Runs in the worker, before all else. Its clock goes by the work done, and from its third second on it says no more. */
function stallInTheThirdSecond() {
  let milliseconds = 0;
  Date.now = performance.now = () => (milliseconds += 5);
  const post = self.postMessage.bind(self);
  self.postMessage = (message) => milliseconds < 2900 && post(message);
}

test("long work shows its progress, and Stop keeps what is found", async (context) => {
  const hard = Array(95).fill("1".repeat(95)).join("/");
  const jobs = [
    [`#/pack?text=010/111/010%0A${hard}`, /^2 s, \d+% of this step/, "2 can be solved"],
    ["#/generate?size=8x8&fewest=20&count=1000000", /^2 s, \d+% of this step/, "Stopped after"],
    ["#/analyse?size=5x5&rule=alternate", /^2 s, [\d,]+ positions/, "At most 8,388,608"],
  ];
  const { alter } = site;
  context.after(() => (site.alter = alter));
  site.alter = (name, bytes) => (name === "worker.js" ? `(${stallInTheThirdSecond})();${bytes}` : bytes);
  for (const [link, progress, kept] of jobs) {
    await site.visit(`${link}&timeLimit=600`, async (page) => {
      await page.getByText(progress).waitFor();
      await button(page, "Stop").click();
      await page.getByText(kept).waitFor();
    });
  }
});

test("Scramble generates, as hard as it is asked to", () =>
  site.visit("#/lights?size=7x7", async (page) => {
    await button(page, "Scramble").click();
    assert.ok((await answer(page)) >= 37);
    await button(page, "Easy").click();
    const easy = await answer(page);
    assert.ok(easy >= 8 && easy <= 13, `${easy}`);
  }));
