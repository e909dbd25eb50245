import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, cell, start } from "./harness.js";
import { eachView } from "./views.js";
import { OTHER_LANGUAGES, pairs } from "./words.js";

const site = await start();
after(site.stop);

/** Runs in the page: the texts that stick out of their control, or are cut off in it. */
function overflowing() {
  const controls = "nav, .button, .segments, .segments button, .choices button, .gallery button, .starters button, th, summary, .tag, h2, .verdict p, .list tbody :is(th, td:not(.counts), p)";
  const isClamped = (control) => getComputedStyle(control).overflowY === "hidden" && control.scrollHeight > control.clientHeight + 1;
  const sticksOut = (control) => control.checkVisibility() && !control.closest(".unseen") && (control.scrollWidth > control.clientWidth + 1 || isClamped(control));
  return [...document.querySelectorAll(controls)].filter(sticksOut).map((control) => control.textContent);
}

/** The English messages without fields that a language says in other words. */
function untranslated(language) {
  const all = pairs(language);
  const own = new Set(all.map(([, translation]) => translation.toLowerCase()));
  return new Set(all.map(([english]) => english.toLowerCase()).filter((english) => /[a-z]{3}/.test(english) && !own.has(english)));
}

/** Runs in the page: each piece of text that is shown or spoken. */
function texts() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const all = [document.title];
  while (walker.nextNode()) {
    all.push(walker.currentNode.data);
  }
  for (const name of ["aria-label", "aria-valuetext", "placeholder", "title"]) {
    all.push(...[...document.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)));
  }
  return all.filter((text) => text !== "English");
}

/** Runs in the page: whether it, or a dialog, scrolls sideways. */
const scrollsSideways = () => [document.documentElement, ...document.querySelectorAll("dialog")].some((box) => box.scrollWidth > box.clientWidth);

/** What does not fit. */
async function misfits(page) {
  const faults = (await page.evaluate(overflowing)).map((text) => `does not fit: ${text}`);
  return (await page.evaluate(scrollsSideways)) ? [...faults, "scrolls sideways"] : faults;
}

/** What breaks axe-core's rules, or those of them that are named. */
async function violations(page, runOnly) {
  const found = await page.evaluate((runOnly) => window.axe.run({ preload: false, resultTypes: ["violations"], runOnly }).then(({ violations }) => violations), runOnly);
  return found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

test("every view keeps axe-core's rules and fits, on a phone in light and on a desktop in dark", async () => {
  const faults = [];
  await eachView(site, { width: 360, colorScheme: "light" }, async (page, name) => {
    await page.evaluate(axe.source);
    const found = [...(await violations(page)), ...(await misfits(page))];
    await Promise.all([page.setViewportSize(DESKTOP.viewport), page.emulateMedia({ colorScheme: "dark" })]);
    found.push(...(await violations(page, ["color-contrast", "scrollable-region-focusable"])), ...(await misfits(page)));
    await Promise.all([page.setViewportSize(PHONE.viewport), page.emulateMedia({ colorScheme: "light" })]);
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  });
  assert.deepEqual(faults, []);
});

for (const language of OTHER_LANGUAGES) {
  test(`every view fits on a phone, and is all in one language: ${language}`, async () => {
    const english = untranslated(language);
    const faults = [];
    await eachView(site, { width: 360, language }, async (page, name) => {
      const foreign = (await page.evaluate(texts)).filter((text) => english.has(text.toLowerCase()));
      faults.push(...[...(await misfits(page)), ...foreign.map((text) => `is English: ${text}`)].map((fault) => `${name}: ${fault}`));
    });
    assert.deepEqual(faults, []);
  });
}

test("the help keeps axe-core's rules, and is in the page's language", () =>
  site.tour(["en", ...OTHER_LANGUAGES], (language) => `?lang=${language}`, async (page, language) => {
    await cell(page, 0).waitFor();
    await page.goto(await page.getAttribute("a.help", "href"));
    assert.equal(await page.getAttribute("html", "lang"), language);
    await page.evaluate(axe.source);
    assert.deepEqual(await violations(page), []);
  }));

test("on a phone, cells are large enough, and the board and answer are on the first screen", async () => {
  for (const language of ["en", ...OTHER_LANGUAGES]) {
    await eachView(site, { width: 360, language, only: ["start", "deluxe", "genshin", "play"] }, async (page, name) => {
      const size = await cell(page, 0).boundingBox();
      const title = await page.locator(".verdict h2").boundingBox();
      assert.ok(size.width >= 44 && size.height >= 44 && title.y + title.height <= 640, `${name}, ${language}`);
    });
  }
});
