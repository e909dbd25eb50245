// Choosing a language, and what follows it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { answer, cell, clipboard, start, states } from "./harness.js";
import { translated } from "./words.js";

const site = await start();
after(site.stop);
afterEach(() => (site.alter = (_name, bytes) => bytes));

const BOARD = "#/lights?v=1&board=111/111/111";
const speaks = (page, tag) => page.waitForSelector(`html[lang="${tag}"] [data-testid=answer]:not([data-status=working])`);
const choose = (page, tag) => page.getByTestId("language").selectOption(tag);
const headline = (page) => page.locator(".verdict h2").innerText();

test("the address goes before the browser's languages, and only the one in use is loaded", async () => {
  const cases = [
    ["de-AT", BOARD, "de"],
    ["zh-CN", BOARD, "zh-Hans"],
    ["es-419", "games/classic/", "es"],
    ["fr", BOARD, "en"],
    ["de", `?lang=pl${BOARD}`, "pl"],
    ["de", `${BOARD}&lang=ZH-hans`, "zh-Hans"],
    ["de", "#/?lang=en", "en"],
    ["de", "?lang=no%20such", "de"],
    ["de", "es/river/", "es"],
  ];
  for (const [locale, link, tag] of cases) {
    const loaded = [];
    site.alter = (name, bytes) => {
      loaded.push(...(name.startsWith("languages/") ? [name] : []));
      return bytes;
    };
    await site.visit(link, async (page) => {
      await speaks(page, tag);
      await answer(page);
      assert.deepEqual(loaded, tag === "en" ? [] : [`languages/${tag}.json`]);
    }, { locale });
  }
});

test("the switch keeps the work and its Undo, and is remembered", () =>
  site.visit(`?lang=de${BOARD}`, async (page) => {
    await cell(page, 0).click();
    await choose(page, "es");
    await speaks(page, "es");
    assert.equal(await states(page), "011111111");
    await page.getByRole("button", { name: translated("es", "Undo") }).click();
    assert.equal(await states(page), "111111111");
    await page.reload();
    await speaks(page, "es");
    const later = await page.context().newPage();
    await later.goto(`${site.url}pl/hanoi/`);
    await speaks(later, "es");
  }));

test("after a switch, the page reads as if it had been opened in that language", async () => {
  const text = (page) => page.locator("#app").ariaSnapshot();
  for (const link of ["games/gothic-lock/", "#/machines?text=[%23] (0) {1}%0A[%23] (2)", "#/generate?size=3x3&count=2", "#/lights?v=9"]) {
    let expected;
    await site.visit(link, async (page) => {
      await speaks(page, "pl");
      expected = [await page.title(), await text(page)];
    }, { locale: "pl" });
    await site.visit(link, async (page) => {
      await speaks(page, "en");
      await choose(page, "pl");
      await speaks(page, "pl");
      assert.deepEqual([await page.title(), await text(page)], expected);
    });
  }
});

test("links leave the language out, a reload and Back keep it, and it is not remembered", async () => {
  for (const link of [`?lang=de${BOARD}`, `${BOARD}&lang=de`, `de/${BOARD}`]) {
    await site.visit(link, async (page) => {
      await cell(page, 0).click();
      await page.locator("button.share").click();
      await page.locator(".toast").waitFor();
      const expected = `${site.url}#/lights?n=22&v=1&board=011/111/111`;
      assert.deepEqual([await clipboard(page), page.url()], [expected, expected]);
      await page.reload();
      await speaks(page, "de");
      await page.goto(`${site.url}help.html`);
      await page.goBack();
      await speaks(page, "de");
      await page.goto(`${site.url}${BOARD}&lang=es`);
      await speaks(page, "es");
      await page.goto(`${site.url}hanoi/`);
      await speaks(page, "en");
    });
  }
});

test("counts get their plural forms and groups of digits", () =>
  site.visit("", async (page) => {
    const cases = [["pl", 1, /^1 ruch$/], ["pl", 2, /^3 ruchy$/], ["pl", 4, /^15 ruchów$/], ["pl", 6, /^63 ruchy$/], ["de", 10, /^1\.023 Züge$/]];
    for (const [tag, discs, expected] of cases) {
      await page.goto(`${site.url}#/hanoi?discs=${discs}&lang=${tag}`);
      await page.waitForSelector(`html[lang="${tag}"] [data-total="${2 ** discs - 1}"]`);
      assert.match(await headline(page), expected);
    }
  }));

test("a lock's moves keep their direction in every language", () =>
  site.visit("", async (page) => {
    const sides = { de: ["links", "rechts"], pl: ["lewo", "prawo"], es: ["izquierda", "derecha"], "zh-Hans": ["左", "右"] };
    for (const [tag, [left, right]] of Object.entries(sides)) {
      for (const [board, side] of [["1333", left], ["5333", right]]) {
        await page.goto(`${site.url}#/lights?preset=gothic-lock&board=${board}&lang=${tag}`);
        await page.locator(".player", { hasText: side }).waitFor();
      }
    }
  }));

test("the gallery finds a game by its local name, with or without accents, and by its English one", async () => {
  for (const [locale, query] of [["zh-CN", "罗盘"], ["es", "BRUJULA"], ["es", "brújula"], ["de", "compass"]]) {
    await site.visit("", async (page) => {
      await page.locator(".game").click();
      await page.locator("dialog input").fill(query);
      assert.deepEqual(await page.$$eval("[data-preset]", (all) => all.map((entry) => entry.dataset.preset)), ["star-rail-compass"]);
    }, { locale });
  }
});

test("exports stay English", async () => {
  const exported = (link, english, locale) => new Promise((resolve, reject) => {
    site.visit(link, async (page) => {
      await page.waitForSelector(".list");
      const control = page.getByRole("button", { name: translated(locale, english) });
      const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
      resolve(readFileSync(await download.path(), "utf8"));
    }, { locale }).catch(reject);
  });
  const cases = [
    ["#/machines?text=Title%0A[%23.] (0,1) {1,2}%0A[%23] (2)", /none[^]*names light 2/, /names light 2/],
    ["#/pack?text=11/11%0A11/11%0A10000/00000/00000/00000/00000%0A110/1", /the same as line 1[^]*impossible[^]*not read/, /row 2 has 1 cell/],
  ];
  for (const [link, inCsv, inJson] of cases) {
    assert.match(await exported(link, "Export CSV", "de"), inCsv);
    assert.match(await exported(link, "Export JSON", "de"), inJson);
  }
});

test("a language that is missing or damaged leaves the page working in English", async () => {
  for (const change of [() => null, (bytes) => bytes.subarray(0, 1000)]) {
    site.alter = (name, bytes) => (name === "languages/de.json" ? change(bytes) : bytes);
    const page = await site.open(BOARD, { locale: "de" });
    await speaks(page, "en");
    await choose(page, "de");
    await page.getByText("language could not be loaded").waitFor();
    assert.equal(await page.getByTestId("language").inputValue(), "en");
    await page.context().close();
  }
});
