// What was decided about a text shows beside its answer, and what is unclear is asked.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, answer, button, cell, clipboard, copiedLink, paste, section, start, states } from "./harness.js";

const site = await start();
after(site.stop);

const notes = (page) => page.getByTestId("answer").getByTestId("notes");
const LIST = "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}\n[...] (0,1) (0,2) (1,2) {2,2,2}\n[#] (0) {77}";
const withLog = (log, more = "") => `#/machines?text=${encodeURIComponent(LIST)}&answers=${encodeURIComponent(log)}${more}`;

test("notes stand beside the answer of a paste or a link, until a cell is edited", () =>
  site.visit("#/lights?board=x../.x./..x", async (page) => {
    assert.match(await notes(page).innerText(), /X as 1/);
    await paste(page, { text: "Level 2\n##.\n..#\n#.." });
    await button(page, "Use this board").click();
    await notes(page).getByText('Skipped the title "Level 2"').waitFor();
    assert.match(await notes(page).innerText(), /"#" as 1/);
    await cell(page, 0).click();
    await notes(page).waitFor({ state: "detached" });
  }, PHONE));

test("each reading of unclear symbols is one tap", () =>
  site.visit("#/lights?board=123/231/312", async (page) => {
    await button(page, "3 states, counted from 1").click();
    assert.equal(await states(page), "012120201");
    await page.goto(`${site.url}#/lights?size=2x2`);
    await cell(page, 4).waitFor({ state: "detached" });
    await answer(page);
    await paste(page, { text: "XXO\nOOX" });
    await button(page, "O is lit").click();
    await button(page, "Use this board").click();
    await cell(page, 5).waitFor();
    assert.equal(await states(page), "001110");
    await paste(page, { text: "13\n21" });
    await button(page, "3 states, counted from 1").click();
    await button(page, "Use this board").click();
    await cell(page, 5).waitFor({ state: "detached" });
    assert.equal(await states(page), "0210");
  }, PHONE));

test("symbols that cannot matter are not asked about, and several boards are refused", () =>
  site.visit("#/lights?size=3x3&goal=same", async (page) => {
    await answer(page);
    await paste(page, { text: "bwb\nwww\nbwb" });
    await button(page, "Use this board").click();
    await notes(page).getByText("no other reading").waitFor();
    await paste(page, { text: "010\n111\n010\n\n110\n100\n000" });
    await page.getByText("There are several boards").waitFor();
    assert.equal(await button(page, "Use this board").count(), 0);
    await button(page, "One board of 6 × 3").click();
    await button(page, "Use this board").click();
    await cell(page, 17).waitFor();
  }));

test("wiring in words is read from a link, and from the dialog", () =>
  site.visit(`#/lights?board=011&wiring=${encodeURIComponent("Lever 1 moves 1 and 2\nLever 2 moves 1, 3")}`, async (page) => {
    assert.equal(await answer(page), 2);
    assert.match(await notes(page).innerText(), /\(0,1\) \(0,2\)/);
    await paste(page, { text: "1101" });
    await button(page, "Add what each switch moves").click();
    await page.getByLabel("What each switch moves").fill("A: 1, 2\nB: 3\nC: 4");
    await page.getByTestId("preview").getByText("with cells from 0").waitFor();
    await button(page, "Use this board").click();
    assert.match(decodeURIComponent(await copiedLink(page)), /wiring=\(0,1\) \(2\) \(3\)/);
  }));

test("a list that is cut has no total", () =>
  site.visit(`#/machines?text=${encodeURIComponent("[##] (0,1) (0) {2,1}\n[#] (0)")}`, async (page) => {
    await page.getByText("the line may be cut short").first().waitFor();
    assert.doesNotMatch(await page.getByTestId("answer").innerText(), /proved/);
  }));

test("a list, a lock's numbers and a pack are asked about, and each choice is one tap", () =>
  site.visit(`#/lights?board=${encodeURIComponent("[0,1,0,1,1,1,0,1,0]")}`, async (page) => {
    await button(page, "A square of 3 x 3").click();
    assert.equal(await answer(page), 1);
    await page.goto(`${site.url}#/lights?preset=gothic-lock&board=0333`);
    await page.waitForSelector('[data-total="3"]');
    await paste(page, { text: "4444" });
    await button(page, "Counted from 1").click();
    await button(page, "Use this board").click();
    await page.waitForURL(/board=3333/);
    await page.goto(`${site.url}#/pack?text=010111010%0A110100001`);
    await button(page, "2 boards of 3 × 3").click();
    await page.locator("tbody tr").nth(1).waitFor();
  }, PHONE));

test("the numbers that were taken are shown, and others can be chosen", () =>
  site.visit(withLog("bound 10, got 12\nbound 3, got 3\nbound 77, got 77"), async (page) => {
    await page.getByText("12 is too high by 2").waitFor();
    assert.deepEqual(await page.getByTestId("taken").locator("mark").allInnerTexts(), ["12", "3", "77"]);
    assert.match(await page.getByTestId("hint").innerText(), /too high, but valid/);
    await page.getByLabel("Take other numbers").selectOption({ index: 0 });
    await page.getByText("no difference in 3 answers").waitFor();
    await site.visit(await copiedLink(page), (other) => other.getByText("no difference in 3 answers").waitFor());
  }));

test("a log that was probably misread blames nothing", () =>
  site.visit(withLog("400 nodes, depth 31\n900 nodes, depth 45\n200 nodes, depth 18"), async (page) => {
    await page.getByText("probably misread").waitFor();
    assert.equal(await page.locator(".finding, .flagged").count(), 0);
    await button(page, "Compare these anyway").click();
    await page.getByText("3 of 3 answers differ").waitFor();
  }));

test("no spoilers shows which machines differ, and none of our numbers", () =>
  site.visit("#/machines", async (page) => {
    await page.getByLabel("No spoilers").check();
    await paste(page, { text: LIST });
    await section(page, "Find my bug");
    await page.getByTestId("own-answers").fill("15\n3\n77");
    await page.getByText("15 differs from ours").waitFor();
    assert.equal(await page.getByTestId("answer").getAttribute("data-total"), null);
    assert.doesNotMatch(await page.locator(".machines > div.stack").innerText(), /\b(90|too high|Press)\b|is 10/);
    assert.equal(await page.locator(".list, .totals").count(), 0);
    await page.getByLabel("No spoilers").uncheck();
    await page.getByText("15 is too high by 5").waitFor();
  }));

test("the traps are loaded and copied, and the answers to them name the mistake", () =>
  site.visit(withLog("1"), async (page) => {
    await button(page, "Load the traps").click();
    await button(page, "Copy the traps").click();
    await page.getByText("Copied.").waitFor();
    assert.equal(await clipboard(page), await page.getByTestId("machine-input").inputValue());
    await answer(page);
    const ours = await page.locator(".list tbody td:nth-child(3)").allInnerTexts();
    await page.getByTestId("own-answers").fill(ours.with(5, "None").join("\n"));
    assert.match(await page.getByTestId("hint").innerText(), /line 6. The likely mistake is halving/);
    await button(page, "Undo").click();
    await button(page, "Undo").click();
    await button(page, "Load the traps").waitFor();
    assert.equal(await page.getByTestId("machine-input").inputValue(), LIST);
  }));
