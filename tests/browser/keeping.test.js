// Work that must outlast a reload, another tab, and the browser's storage.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { PHONE, answer, attributes, button, cell, chooseGame, clipboard, paste, section, start, states } from "./harness.js";
import { offer, settled } from "./screens.js";

const site = await start();
after(site.stop);

const entries = (page) => page.getByTestId("earlier-entry");
const read = async (page) => (await attributes(page, "data-read", "data-read")).join("");
/** Waits for all that the page has asked of its database, which takes requests in turn. */
const isStored = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("lamplighter"));
    await result(database.transaction("links", "readwrite").objectStore("links").count());
    database.close();
  });
const tab = (page, name) => page.getByRole("navigation").getByRole("button", { name }).click();

test("a picture, its corrections and its doubt outlast another reading, tab, language and reload", () =>
  site.visit("", async (page) => {
    await offer(page, { board: "1100/1?10/0111/0010" });
    await page.locator(".reading").nth(3).click();
    await button(page, "Swap").click();
    const corrected = await read(page);
    for (const step of ["More states", "Fewer states", "Fewer rows", "More rows"]) {
      await button(page, step).click();
      await settled(page);
    }
    assert.equal(await read(page), corrected);
    await isStored(page);
    await page.reload();
    await settled(page);
    assert.equal(await read(page), corrected);
    await page.getByTestId("use-picture").click();
    await page.waitForURL(/photo=/);
    await isStored(page);
    const changes = [() => tab(page, "Machines").then(() => tab(page, "Puzzles")), () => page.reload(), () => page.getByLabel("Language").selectOption("de")];
    for (const change of changes) {
      await change();
      await page.locator(".board img").waitFor();
      assert.deepEqual([await states(page), await cell(page, 5).locator(".doubt").count()], [corrected, 1]);
    }
    await page.getByLabel("Sprache").selectOption("en");
    await button(page, "Adjust").click();
    await settled(page);
    await page.locator(".handle").first().press("ArrowLeft");
    await settled(page);
    assert.equal(await read(page), corrected);
  }));

test("the rules of a game that was only chosen, and a pack under Analyse, outlast a reload", () =>
  site.visit("", async (page) => {
    await chooseGame(page, "mini");
    await tab(page, "Make levels");
    await paste(page, { text: "1101/1000/0000/1000\n1111/1111/1111/1111" });
    await button(page, "Analyse").click();
    await page.waitForURL(/analyse/);
    await page.reload();
    await section(page, "Rules");
    await button(page, "Use the rules of my board").click();
    await page.waitForURL(/preset=mini/);
    await button(page, "Check a pack").click();
    await page.getByTestId("boards").locator("tbody tr[aria-rowindex]").nth(1).waitFor();
    assert.equal(await page.getByTestId("boards").locator("td:last-child").first().innerText(), "1");
  }));

test("a level that is fixed goes back into its pack, after a reload too, and the table keeps its place", () =>
  site.visit("#/pack", async (page) => {
    const levels = Array.from({ length: 60 }, (_, at) => `Level ${at + 1}\n${(at + 1).toString(2).padStart(9, "0").match(/.../g).join("\n")}`);
    await answer(page, "empty");
    await paste(page, { text: levels.join("\n\n") });
    const list = page.getByTestId("boards").locator(".list");
    await answer(page);
    const fix = async (meanwhile) => {
      await list.evaluate((element) => element.scrollTo(0, 76 * 40));
      await list.getByText("Level 42", { exact: true }).click();
      await cell(page, 0).click();
      await meanwhile();
      await button(page, "Put it back into its pack").click();
      await answer(page);
    };
    await fix(() => {});
    assert.equal(await list.evaluate((element) => element.scrollTop), 76 * 40);
    assert.equal(await page.locator("textarea").inputValue(), levels.join("\n\n").replace("Level 42\n000", "Level 42\n100"));
    await fix(() => page.waitForURL(/board=000/).then(() => page.reload()));
    await page.getByText("back in its pack").waitFor();
    assert.equal(await page.locator("textarea").inputValue(), levels.join("\n\n"));
  }));

test("how reopened work is looked at is stored with it, and makes no new entry", () =>
  site.visit("#/hanoi?discs=3", async (page) => {
    await button(page, "More discs").click();
    await tab(page, "Machines");
    await button(page, "Example").click();
    await page.goto(site.url);
    await page.getByLabel("No spoilers").check();
    await page.getByTestId("earlier-work").click();
    await entries(page).filter({ hasText: "Hanoi" }).click();
    await button(page, "Next move").click();
    await page.waitForURL(/step=1/);
    await page.goto(site.url);
    await page.getByText("1 of 15 made").waitFor();
    await tab(page, "Machines");
    assert.ok(await page.getByLabel("No spoilers").isChecked());
    await page.getByTestId("earlier-work").click();
    assert.equal(await entries(page).count(), 2);
  }));

test("a stray file does not replace a log unasked", () =>
  site.visit("#/machines?v=1&text=(0){7}&answers=7", async (page) => {
    await answer(page);
    await paste(page, { bytes: Buffer.from("eggs 12\nmilk 2"), type: "text/plain" }, "drop");
    await button(page, "Dismiss").click();
    assert.equal(await page.getByTestId("own-answers").inputValue(), "7");
  }));

test("Earlier work goes into a file and back, and what is deleted stays deleted", () =>
  site.visit("#/lights?v=1&board=11/11", async (page) => {
    await page.evaluate(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
    await cell(page, 0).click();
    await page.getByTestId("earlier-work").click();
    await page.getByText("which may clear it").waitFor();
    assert.ok(await page.evaluate(() => window.wasAsked));
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    const buffer = await readFile(await download.path());
    await page.getByRole("button", { name: /^Delete/ }).click();
    await page.getByText("Deleted.").waitFor();
    await page.keyboard.press("Escape");
    await tab(page, "Machines");
    await tab(page, "Puzzles");
    await page.getByTestId("earlier-work").click();
    assert.equal(await entries(page).count(), 0);
    for (const [file, outcome] of [[Buffer.from("\nhello"), "damaged at line 2"], [buffer, "Imported: 1."], [buffer, "Already here: 1."]]) {
      await page.getByRole("dialog").locator("input[type=file]").setInputFiles({ name: "work.json", mimeType: "application/json", buffer: file });
      await page.getByText(outcome).waitFor();
    }
    assert.match(await entries(page).innerText(), /01\/11/);
  }));

test("Copy link drops a tracker", () =>
  site.visit("?fbclid=IwAR0#/hanoi?discs=3", async (page) => {
    await button(page, "Copy link").click();
    await page.getByText("Link copied").waitFor();
    assert.equal(await clipboard(page), `${site.url}#/hanoi?n=12&v=1&discs=3`);
  }, PHONE));
