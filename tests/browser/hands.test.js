// By touch on a phone, and by keyboard on a desktop.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, PHONE, answer, button, cell, paste, section, start, states, stopClock } from "./harness.js";

const site = await start();
after(site.stop);

const onPhone = (link, steps) => site.visit(link, (page) => answer(page).then(() => steps(page)), PHONE);
const step = (page) => page.getByTestId("player").getAttribute("data-step").then(Number);

async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function swipe(page, from, { right = 0, down = 0 }) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (let part = 1; part <= 10; part++) {
    await touch("touchMove", { x: from.x + (right * part) / 10, y: from.y + (down * part) / 10 });
  }
  await touch("touchEnd");
}

test("a swipe up the board scrolls, and one across it paints", () =>
  onPhone("#/lights?v=1&size=5x5", async (page) => {
    await swipe(page, await centre(cell(page, 0)), { right: 120 });
    await page.waitForSelector('[data-cell="2"][data-state="0"]');
    await swipe(page, await centre(cell(page, 22)), { right: 10, down: -180 });
    await page.waitForFunction(() => scrollY > 50);
    assert.equal(await states(page), "000".padEnd(25, "1"));
  }));

test("the second tap on a button that has gone does nothing", () =>
  onPhone("#/lights?v=1&size=5x5", async (page) => {
    await paste(page, { text: "10001/01010/00100/01010/10001" });
    const { x, y } = await centre(button(page, "Use this board"));
    await page.evaluate(() => document.addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1)));
    await stopClock(page);
    await page.touchscreen.tap(x, y);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.touchscreen.tap(x, y);
    assert.equal(await states(page), "1000101010001000101010001");
    assert.equal(await page.evaluate(() => window.clicks), 1);
  }));

test("a stepper stays under the finger", async () => {
  const cases = [
    ["#/lights?v=1&size=6x6", "Fewer rows", "Rows", "2"],
    ["#/lights?v=1&size=2x6", "More rows", "Rows", "6"],
    ["#/lights?v=1&preset=gothic-lock&board=1333333", "Fewer plates", "Plates", "3"],
    ["#/hanoi?v=1&discs=7", "Fewer discs", "Discs", "3"],
    ["#/river?v=1&pairs=4&boat=4", "More pairs", "Pairs", "8"],
  ];
  for (const [link, control, field, expected] of cases) {
    await onPhone(link, async (page) => {
      if (field === "Rows") {
        await section(page, "Rules");
      }
      const { x, y } = await centre(button(page, control));
      await stopClock(page);
      for (let taps = 0; taps < 4; taps++) {
        await page.touchscreen.tap(x, y);
        await answer(page);
        // Scrolling is by whole pixels, so each tap may cost one.
        assert.ok(Math.abs((await button(page, control).boundingBox()).y + 22 - y) < taps + 3, `${control} moved`);
      }
      assert.equal(await page.getByRole("spinbutton", { name: field }).inputValue(), expected);
    });
  }
});

test("a tap on the marked move makes it, and Undo of an edit returns to the place", () =>
  onPhone("#/lights?v=1&size=3x3&rule=lit-only", async (page) => {
    for (const made of [1, 2]) {
      await page.locator("[data-cell]:has(.mark)").tap();
      assert.equal(await step(page), made);
    }
    const reached = await states(page);
    await page.locator("[data-cell]:not(:has(.mark))").first().tap();
    const edited = await states(page);
    await button(page, "Undo").tap();
    await answer(page);
    assert.deepEqual([await step(page), await states(page)], [2, reached]);
    await button(page, "Next move").tap();
    await button(page, "Redo").tap();
    assert.equal(await states(page), edited);
  }));

test("the keyboard alone chooses a game, copies it and steps through whole runs", () =>
  site.visit(
    "",
    async (page) => {
      const press = async (...keys) => {
        for (const key of keys) {
          await page.keyboard.press(key);
        }
      };
      await page.locator(".game").press("Enter");
      await page.getByLabel("Find by name").waitFor();
      await page.keyboard.type("gothic");
      await press("Enter");
      await page.waitForSelector(".game:focus");
      await press("Tab", "Tab", "Tab", "1", "ArrowUp", "6");
      assert.deepEqual([await answer(page), await states(page)], [5, "0533"]);
      await button(page, "Next move").press("Enter");
      assert.ok([2, 3].includes(await step(page)));
      await press("ArrowRight");
      assert.deepEqual([await step(page), await states(page)], [5, "3333"]);
    },
    DESKTOP,
  ));

test("every dialog gives the focus back", () =>
  site.visit(
    "",
    async (page) => {
      for (const opener of [page.locator(".game"), button(page, "As text"), page.getByTestId("earlier-work")]) {
        await opener.press("Enter");
        await page.getByRole("dialog").waitFor();
        await page.keyboard.press("Escape");
        await opener.and(page.locator(":focus")).waitFor();
        assert.equal(await page.locator("dialog[open]").count(), 0);
      }
    },
    DESKTOP,
  ));
