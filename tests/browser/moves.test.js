import assert from "node:assert/strict";
import { after, test } from "node:test";
import { answer, at, attributes, button, cell, findPuzzle, start } from "./harness.js";

const site = await start();
after(site.stop);

test("a lock is entered by clicks and stepped to the goal", () =>
  site.visit("#/lights?v=1&preset=gothic-lock", async (page) => {
    await button(page, "More plates").click();
    for (const [plate, notch] of [0, 6, 2, 5, 4].entries()) {
      await cell(page, plate).locator(`[data-notch="${notch}"]`).click();
    }
    await button(page, "When plate 1 moves, plate 2 stays").click();
    await button(page, "When plate 3 moves, plate 4 stays").click();
    await button(page, "When plate 3 moves, plate 4 moves with it").click();
    await button(page, "Yes, it is as shown").click();
    assert.equal(await answer(page), 12);
    await page.getByRole("listitem").getByText("plate 2 right ×6").waitFor();
    for (let runs = await page.locator(".moves li").count(); runs > 0; runs--) {
      await button(page, "Next move").click();
    }
    assert.deepEqual(await attributes(page, "data-state"), [3, 3, 3, 3, 3]);
  }));

test("the place in an answer outlasts a reload, and an edit goes on from it under the same rule", () =>
  site.visit("#/lights?v=1&size=3x3&rule=alternate", async (page) => {
    const total = await answer(page);
    await button(page, "Next move").click();
    const reached = await attributes(page, "data-state");
    await page.reload();
    await page.getByText(`1 of ${total} made`).waitFor();
    await page.getByText("An unlit cell is next.").waitFor();
    const unmarked = page.locator("[data-cell]:not(:has(.mark))").first();
    const edited = Number(await unmarked.getAttribute("data-cell"));
    await unmarked.click();
    reached[edited] ^= 1;
    await at(page, `#/lights?v=1&board=${reached.join("").match(/.../g).join("/")}&rule=alternate`);
    await page.getByText("moves start again with a cell that is lit").waitFor();
  }));

test("Hanoi steps by keyboard, and plays to the end", () =>
  site.visit("#/hanoi?v=1&discs=2", async (page) => {
    assert.equal(await answer(page), 3);
    await page.keyboard.press("ArrowRight");
    await button(page, "Disc 2 on peg 1, moves next").waitFor();
    await button(page, "Play the moves").click();
    await button(page, "Disc 1 on peg 3").waitFor();
    await page.keyboard.press("ArrowLeft");
    await page.getByText("2 of 3 made").waitFor();
  }));

test("the river is crossed, or proved impossible", () =>
  site.visit("#/river?v=1&pairs=3", async (page) => {
    assert.equal(await answer(page), 11);
    for (let step = 0; step < 11; step++) {
      await button(page, "Next move").click();
    }
    assert.equal(await page.getByLabel("Far bank", { exact: true }).locator(".person").count(), 6);
    await button(page, "More pairs").click();
    await answer(page, "unsolvable");
  }));

test("the gallery finds Hanoi, whose Play refuses a wrong move, gives hints and outlasts a reload", () =>
  site.visit("", async (page) => {
    await findPuzzle(page, "towers of hanoi");
    await button(page, "Fewer discs").click();
    await button(page, "Fewer discs").click();
    await button(page, "Play").click();
    const move = async (from, to) => {
      await button(page, `Take the top disc of peg ${from}`).click();
      await button(page, `Put it on peg ${to}`).click();
    };
    await move(1, 2);
    await move(1, 2);
    await page.getByText("cannot go on a smaller one").waitFor();
    await page.reload();
    assert.equal(await answer(page), 2);
    assert.equal(await page.locator(".disc.next").count(), 0);
    await button(page, "Hint").click();
    await page.getByTestId("hint").getByText("peg 1 to peg 3").waitFor();
    await move(1, 3);
    await move(2, 3);
    await page.getByText("Perfect").waitFor();
  }));

test("Play goes on along a proved answer where a new search would give up", () =>
  site.visit("#/hanoi?v=1&discs=12&pegs=5&mode=play", async (page) => {
    assert.equal(await answer(page), 47);
    for (const left of [46, 45, 44]) {
      await button(page, "Next move").click();
      await page.getByText(`${left} moves to go`).waitFor();
    }
    await page.reload();
    assert.equal(await answer(page), 44);
  }));

test("Play shows the towers, though the goal was being edited", () =>
  site.visit("#/hanoi?v=1&start=000&goal=121", async (page) => {
    await button(page, "Goal").click();
    await button(page, "Play").click();
    await button(page, "Take the top disc of peg 1").waitFor();
  }));

test("a river is played by choosing the crew, and Edit goes on from there", () =>
  site.visit("#/river?v=1&pairs=3&mode=play", async (page) => {
    await button(page, "knight 2").click();
    await button(page, "Cross").click();
    await page.getByText("would be with another knight").waitFor();
    await button(page, "page 2").click();
    await button(page, "Cross").click();
    await page.getByText("10 moves to go").waitFor();
    await button(page, "Edit").click();
    await at(page, "#/river?v=1&pairs=3&boat=2&start=010/010/1");
    await button(page, "Machines").click();
    await button(page, "Puzzles").click();
    await page.getByTestId("player").getByText("knight 2 back").waitFor();
    await button(page, "Undo").click();
    await page.getByText("10 moves to go").waitFor();
  }));

test("Play keeps to an ordered rule, and its player makes the moves", () =>
  site.visit("#/lights?v=1&size=3x3&rule=alternate&mode=play", async (page) => {
    const total = await answer(page);
    await button(page, "Next move").click();
    await page.locator('[data-cell][data-state="1"]').first().click();
    await page.getByText("cannot move now: an unlit cell is next").waitFor();
    for (let left = total - 1; left > 0; left--) {
      assert.equal(await answer(page), left);
      await button(page, "Next move").click();
    }
    await page.getByTestId("won").waitFor();
  }));

test("Play finds the way on from a wrong press, when an unlit cell is next", () =>
  site.visit("#/lights?v=1&size=3x3&rule=alternate&mode=play", async (page) => {
    await answer(page);
    await page.locator('[data-cell][data-presses="0"]').first().click();
    for (let left = await answer(page); left > 0; left--) {
      assert.equal(await answer(page), left);
      await page.locator("[data-cell]:has(.mark)").click();
    }
    await page.getByTestId("won").waitFor();
  }));

test("a search that runs out of memory says so, and the page goes on", () =>
  site.visit("#/lights?v=1&size=40x40&states=5&pattern=1&goal=all:3&rule=bounded&timeLimit=600", async (page) => {
    await answer(page, "stopped");
    await page.getByText("Out of memory").waitFor();
    await findPuzzle(page, "hanoi");
    assert.equal(await answer(page), 15);
  }));

test("the river shows everybody, however many pairs there are", async () => {
  for (const pairs of [8, 13, 64]) {
    const steps = async (page) => {
      await answer(page);
      const hidden = await page.$$eval(".person", (people) => {
        const river = document.querySelector(".river").getBoundingClientRect();
        const isInside = (box) => box.left >= river.left && box.right <= river.right && box.top >= river.top && box.bottom <= river.bottom;
        return people.map((person) => !isInside(person.getBoundingClientRect()));
      });
      assert.deepEqual(hidden, Array(2 * pairs).fill(false));
    };
    await site.visit(`#/river?v=1&pairs=${pairs}&boat=4&step=3`, steps, { viewport: { width: 360, height: 640 } });
  }
});
