// Nothing that a person entered disappears unless they delete it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { answer, at, button, cell, findPuzzle, machines, paste, start, states } from "./harness.js";

const site = await start();
after(site.stop);

const LIST = "[.#] (0) (1) {1,2}";
const box = (page) => page.getByTestId("machine-input");
const entries = (page) => page.getByTestId("earlier-entry");
const openFile = (page, text) => page.locator("input[type=file]").setInputFiles({ name: "input", mimeType: "text/plain", buffer: Buffer.from(text) });

/** A new tab of the same browser, whose errors count as those of `page`. */
async function otherTab(page, link = "") {
  const other = await page.context().newPage();
  other.on("pageerror", (error) => page.faults.push(error.message));
  await other.goto(site.url + link);
  return other;
}

/** The list or the board that is shown. */
async function shown(page) {
  await page.waitForSelector("[data-cell], [data-testid=machine-input]");
  return (await box(page).count()) > 0 ? box(page).inputValue() : states(page);
}

/** Opens each entry of Earlier work in a new tab, and gives what they show. */
async function storedWork(page) {
  const reader = await otherTab(page);
  const found = [];
  for (let count = 1; found.length < count; ) {
    await reader.getByTestId("earlier-work").dispatchEvent("click");
    await reader.getByRole("dialog").waitFor();
    count = await entries(reader).count();
    if (count > 0) {
      await entries(reader).nth(found.length).dispatchEvent("click");
      found.push(await shown(reader));
    }
  }
  await reader.close();
  return found;
}

test("the bare address restores the last work, and looking at a link stores nothing", () =>
  site.visit("#/lights?v=1&board=000", async (page) => {
    await cell(page, 0).click();
    await page.goto(`${site.url}#/lights?v=1&board=1111`);
    await cell(page, 3).waitFor();
    assert.equal(await states(await otherTab(page)), "100");
    assert.deepEqual(await storedWork(page), ["100"]);
  }));

test("a second tab goes on from the first one's work, and both are kept", () =>
  site.visit("#/lights?v=1&board=000", async (page) => {
    await cell(page, 0).click();
    const other = await otherTab(page);
    await cell(other, 1).click();
    await cell(page, 2).click();
    assert.deepEqual(await storedWork(page), ["101", "110"]);
  }));

test("Undo past a friend's link or an earlier entry keeps one's own", () =>
  site.visit("#/lights?v=1&board=000", async (page) => {
    await cell(page, 0).click();
    await page.goto(`${site.url}#/lights?v=1&board=1111`);
    await cell(page, 3).click();
    await button(page, "Undo").click();
    await button(page, "Undo").click();
    await button(page, "Undo").click();
    assert.equal(await states(page), "000");
    assert.ok((await storedWork(page)).includes("100"));
  }));

test("Example, Clear and Open keep the list that was there", () =>
  site.visit("#/machines?v=1", async (page) => {
    const replacements = [() => button(page, "Example").click(), () => button(page, "Clear").click(), () => openFile(page, "(0) {4}")];
    for (const [number, replace] of replacements.entries()) {
      await box(page).fill(`${LIST} # ${number}`);
      await replace();
      await page.waitForFunction(() => !document.querySelector("textarea").value.includes(" # "));
    }
    const stored = await storedWork(page);
    assert.deepEqual(stored.filter((work) => work.includes(" # ")), [2, 1, 0].map((number) => `${LIST} # ${number}`));
  }));

test("a hundred boards evict nothing, and an entry has a picture, its own title, a date and delete", () =>
  site.visit("#/machines?v=1", async (page) => {
    await box(page).fill(LIST);
    await page.evaluate(async () => {
      const until = async (isDone) => {
        while (!isDone()) {
          await new Promise((resolve) => setTimeout(resolve));
        }
      };
      for (let number = 0; number < 105; number++) {
        location.hash = `#/lights?v=1&board=0${number.toString(2).padStart(7, "0")}`;
        await until(() => document.querySelector("[data-cell]")?.dataset.state === "0");
        document.querySelector("[data-cell]").click();
        await until(() => document.querySelector("[data-cell]").dataset.state === "1");
      }
    });
    await page.getByTestId("earlier-work").click();
    assert.equal(new Set(await entries(page).locator("b").allInnerTexts()).size, 106);
    assert.equal(await entries(page).locator(".thumbnail").count(), 106);
    assert.match(await entries(page).first().locator("time").innerText(), new RegExp(new Date().getFullYear()));
    await page.getByRole("button", { name: /^Delete / }).first().click();
    await page.getByText("Deleted.").waitFor();
    assert.equal(await entries(page).count(), 105);
    await entries(page).last().click();
    assert.equal(await shown(page), LIST);
  }));

test("a bad line of a long list can be mended, and the list outlasts a reload", () =>
  site.visit("#/machines?v=1", async (page) => {
    const good = machines("usual", "1").repeat(100);
    await openFile(page, good);
    const total = await answer(page);
    await openFile(page, `${good}[#] (0) {5x}\n`);
    await page.locator(".fault").click();
    await page.keyboard.press("Delete");
    await page.waitForSelector(`[data-status=solved][data-total="${total + 5}"]`);
    await page.waitForURL(/stored|z=/);
    await page.getByTestId("earlier-work").click();
    await entries(page).nth(1).waitFor();
    // The page objects to being left for as long as it is still writing.
    await page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await page.reload();
    assert.equal(await answer(page), total + 5);
    assert.equal(await answer(await otherTab(page)), total + 5);
  }));

test("blocked or full storage is said, and the page works on", async () => {
  const blocked = () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("blocked"); } });
  const full = () => (Storage.prototype.setItem = () => { throw new Error("full"); });
  for (const script of [blocked, full]) {
    const steps = async (page) => {
      await cell(page, 0).click();
      assert.equal(await answer(page), 1);
      await page.getByRole("alert").getByText("could not be saved").waitFor();
    };
    await site.visit("#/lights?v=1&board=0", steps, { before: (page) => page.addInitScript(script) });
  }
});

test("Back returns to work as it is now, and stores no old state", () =>
  site.visit("#/lights?v=1&board=000", async (page) => {
    await cell(page, 0).click();
    await findPuzzle(page, "hanoi");
    await at(page, "#/hanoi?v=1&discs=4");
    await page.getByTestId("gallery").click();
    await button(page, "Back to my board").click();
    await cell(page, 1).click();
    await at(page, "#/lights?v=1&board=110");
    await page.goBack();
    await page.goBack();
    assert.equal(await states(page), "110");
    assert.deepEqual(await storedWork(page), ["110"]);
  }));

/** mulberry32, by Tommy Ettinger. */
function seeded(state) {
  return (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % bound;
  };
}

for (const seed of (process.env.SEEDS ?? "1 2").split(" ").map(Number)) {
  test(`random actions in two tabs lose no entered work, seed ${seed}`, () =>
    site.visit("#/lights?v=1&size=4x4", async (first) => {
      const below = seeded(seed);
      const tabs = [first, await otherTab(first)];
      // Each state that was entered, and by which tab. Only that tab's own next change may end it.
      const entered = new Map();
      const click = (locator) => locator.dispatchEvent("click");
      const change = async (page, act, isEntry) => {
        const before = await shown(page);
        await act();
        if (entered.get(before) === page) {
          entered.delete(before);
        }
        if (isEntry) {
          entered.set(await shown(page), page);
        }
      };
      const isList = async (page) => (await box(page).count()) > 0;
      const enter = async (page, turn) => {
        const typed = async () => box(page).fill(`${await box(page).inputValue()}\n(0) {${turn}}`);
        const tapped = async () => click(cell(page, below(await page.locator("[data-cell]").count())));
        await change(page, (await isList(page)) ? typed : tapped, true);
      };
      const actions = {
        enter,
        enterMore: enter,
        enterAgain: enter,
        undo: (page) => change(page, () => page.locator("body").dispatchEvent("keydown", { key: "z", ctrlKey: true })),
        redo: (page) => change(page, () => page.locator("body").dispatchEvent("keydown", { key: "y", ctrlKey: true })),
        clear: (page) => click(button(page, "Clear")),
        makeUp: async (page) => click(button(page, (await isList(page)) ? "Example" : "Scramble")),
        switchTab: async (page) => click(page.locator("nav button").nth((await isList(page)) ? 0 : 1)),
        pasteList: async (page, turn) => {
          await paste(page, { text: `[#] (0) {${turn}}` });
          entered.set(`[#] (0) {${turn}}`, page);
        },
        link: (page, turn) => page.goto(`${site.url}#/lights?v=1&board=${turn.toString(2).padStart(12, "0")}`),
        bare: (page) => page.goto("about:blank").then(() => page.goto(site.url)),
        reload: (page) => page.reload(),
        back: (page) => page.goBack().then(() => page.url().startsWith(site.url) || page.goForward()),
        earlier: async (page) => {
          await click(page.getByTestId("earlier-work"));
          const count = await entries(page).count();
          await click(count > 0 ? entries(page).nth(below(count)) : button(page, "Close"));
        },
      };
      const names = Object.keys(actions);
      const story = [];
      // How much stays entered varies from run to run, so it goes on until there is enough to check.
      for (let turn = 1; turn <= 100 || (entered.size <= 10 && turn <= 300); turn++) {
        const [tab, name] = [below(2), names[below(names.length)]];
        story.push(`${tab} ${name}`);
        await shown(tabs[tab]);
        await actions[name](tabs[tab], turn);
      }
      await Promise.all(tabs.map((tab) => tab.goto("about:blank")));
      const stored = await storedWork(first);
      assert.ok(entered.size > 10);
      assert.deepEqual([...entered.keys()].filter((work) => !stored.includes(work)), [], story.join(", "));
    }));
}
