import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { PHONE, answer, button, clipboard, copiedLink, machines, paste, section, start } from "./harness.js";

const site = await start();
after(site.stop);

const USUAL = machines("usual", "1");
const total = async (page, part) => Number(await page.getByTestId(`${part}-total`).innerText());
const sum = (numbers) => numbers.reduce((left, right) => left + right, 0);

/** An independent solver: every subset of buttons, and a plain recursion without pruning. */
function plainAnswers(line) {
  const targets = line.match(/{(.*)}/)[1].split(",").map(Number);
  let sets = [{ size: 0, effect: targets.map(() => 0) }];
  for (const [, group] of line.matchAll(/\((.*?)\)/g)) {
    const wired = group.split(",").map(Number);
    sets = sets.concat(sets.map(({ size, effect }) => ({ size: size + 1, effect: effect.map((n, at) => n + wired.includes(at)) })));
  }
  const odd = (counters) => counters.map((n) => ".#"[n % 2]).join("");
  const byParity = new Map();
  sets.forEach((set) => byParity.set(odd(set.effect), [...(byParity.get(odd(set.effect)) ?? []), set]));
  const known = new Map([[String(targets.map(() => 0)), 0]]);
  const fewest = (left) => {
    if (!known.has(String(left))) {
      const fitting = (byParity.get(odd(left)) ?? []).filter(({ effect }) => effect.every((n, at) => n <= left[at]));
      known.set(String(left), Math.min(...fitting.map(({ size, effect }) => size + 2 * fewest(left.map((n, at) => (n - effect[at]) / 2)))));
    }
    return known.get(String(left));
  };
  return [Math.min(...byParity.get(line.match(/\[(.*)\]/)[1]).map(({ size }) => size)), fewest(targets)];
}

const PLAIN = USUAL.trim().split("\n").map(plainAnswers);

test("a usual list gets the totals of an independent solver, by every method", () =>
  site.visit("#/machines?v=1", async (page) => {
    await page.getByTestId("machine-input").fill(USUAL);
    for (const method of ["Auto", "Parity recursion", "Lattice"]) {
      await page.getByLabel("Method").selectOption(method);
      await answer(page);
      assert.deepEqual([await total(page, "lights"), await total(page, "joltage")], [0, 1].map((part) => sum(PLAIN.map((both) => both[part]))));
    }
    await button(page, "Copy the total of Part 2 (joltage)").click();
    await page.getByText("Copied.").waitFor();
    assert.equal(Number(await clipboard(page)), await total(page, "joltage"));
    const link = await copiedLink(page);
    await page.getByText("too long for some chat apps").waitFor();
    await site.visit(link, async (other) => assert.equal(await other.getByTestId("machine-input").inputValue(), USUAL));
  }));

test("Find my bug names the machines that differ, the smallest first", () =>
  site.visit("#/machines?v=1", async (page) => {
    await answer(page, "empty");
    await paste(page, { bytes: Buffer.from(`\ufeff${USUAL}`, "utf16le"), type: "text/plain" }, "drop");
    const lengths = USUAL.trim().split("\n").map((line) => line.split("(").length);
    const [large, small] = [lengths.indexOf(Math.max(...lengths)), lengths.indexOf(Math.min(...lengths))];
    await section(page, "Find my bug");
    const mine = PLAIN.map(([, joltage], at) => `machine ${at}: ${joltage + (at === large) * 2 - (at === small)}`);
    await page.getByTestId("own-answers").fill(mine.join("\n"));
    await page.getByText("Part 2 (joltage): 2 of 180 answers differ.").waitFor();
    const findings = await page.locator(".finding").allInnerTexts();
    assert.match(findings[0], new RegExp(`Line ${small + 1}: .* too low by 1`));
    assert.match(findings[1], new RegExp(`Line ${large + 1}: .* too high by 2`));
    await page.getByLabel("Problems only").check();
    assert.equal(await page.locator(".list tr.flagged").count(), 2);
    await button(page, `See why, line ${large + 1}`).click();
    assert.equal(await page.getByTestId("ladder").locator("tfoot td").innerText(), String(PLAIN[large][1]));
  }));

test("what is dropped or pasted on the answers never replaces the machines", () =>
  site.visit("#/machines?v=1&text=(0){7}&answers=7", async (page) => {
    const on = "[data-testid=own-answers]";
    await answer(page);
    await paste(page, { text: "7\n".repeat(300_000), on });
    await paste(page, { bytes: Buffer.from("9"), type: "text/plain", on }, "drop");
    await button(page, "Replace").click();
    await page.getByText("9 is too high by 2").waitFor();
    assert.equal(await page.getByTestId("machine-input").inputValue(), "(0){7}");
  }));

test("a bad line is marked, the others are solved, and hostile text stays text", () =>
  site.visit("#/machines?v=1", async (page) => {
    await button(page, "Example").click();
    const text = `${await page.getByTestId("machine-input").inputValue()}=1+1 [.#] <img src=x onerror=alert(1)> {1,1}`;
    await page.getByTestId("machine-input").fill(text);
    await answer(page, "error");
    assert.equal(await page.locator(".fault mark").innerText(), "<");
    assert.match(await page.locator(".fault code").innerText(), /<img src=x/);
    assert.equal(await page.locator("main img").count(), 0);
    await button(page, "Joltage").click();
    assert.deepEqual(await page.locator(".list tbody th").allInnerTexts(), ["2", "1", "3", "4"]);
    const exported = async (name) => {
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
      return readFile(await download.path(), "utf8");
    };
    assert.match(await exported("Export CSV"), /,"'=1\+1 /);
    assert.equal(JSON.parse(await exported("Export JSON")).machines[2].joltage.total, 79);
  }));

test("a hundred thousand machines are solved, and scroll to the end", () =>
  site.visit("#/machines?v=1", async (page) => {
    const text = `${USUAL.split("\n").slice(0, 100).join("\n")}\n`.repeat(1000);
    await page.locator("input[type=file]").setInputFiles({ name: "input", mimeType: "text/plain", buffer: Buffer.from(text) });
    assert.equal(await answer(page), 1000 * sum(PLAIN.slice(0, 100).map((both) => both[1])));
    await page.$eval(".list", (list) => list.scrollTo(0, list.scrollHeight));
    await button(page, "See why, line 100000").waitFor();
    assert.ok((await page.locator(".list tr").count()) < 50);
  }));

test("a machine can be typed key by key, through its errors", () =>
  site.visit("#/machines?v=1", async (page) => {
    await page.getByTestId("machine-input").pressSequentially("[.#] (0) (1) {1,2}", { delay: 60 });
    await page.waitForSelector('[data-status=solved][data-total="3"]');
  }));

test("Stop keeps the machines that are solved", () =>
  site.visit("#/machines?v=1&timeLimit=600", async (page) => {
    const random = (at) => (at * 2654435761) % 2 ** 32 >>> 16;
    const buttons = Array.from({ length: 128 }, (_, button) => [...Array(64).keys()].filter((counter) => random((button * 64 + counter) ** 2) % 2));
    const targets = [...Array(64).keys()].map((counter) => sum(buttons.map((wired, button) => (wired.includes(counter) ? button % 17 : 0))));
    const slow = `${buttons.map((wired) => `(${wired})`).join(" ")} {${targets}}`;
    await page.getByTestId("machine-input").fill(`(0) {7}\n${slow}\n(0) {9}`);
    await button(page, "Stop").click();
    await answer(page, "stopped");
    const rows = await page.locator(".list tbody tr:has(th)").allInnerTexts();
    assert.match(rows[0], /\b7\b/);
    assert.match(rows[2], /\b9\b/);
  }));

test("a fault far to the right is scrolled into view, beside the numbers of the lines", () =>
  site.visit(
    "#/machines?v=1",
    async (page) => {
      const box = page.getByTestId("machine-input");
      await box.fill(`${"(0) {1}\n".repeat(40)}${"(0) ".repeat(100)}(x) {1}`);
      await page.locator(".fault").tap();
      const { selected, left, right } = await box.evaluate((box) => ({
        selected: box.value.slice(box.selectionStart, box.selectionEnd),
        left: box.scrollLeft,
        right: box.scrollWidth - box.scrollLeft - box.clientWidth,
      }));
      assert.ok(selected === "x" && left > 1000 && right < 30, `${selected} ${left} ${right}`);
      await page.waitForFunction(() => /^3\d\n[^]*41$/.test(document.querySelector(".gutter").textContent));
    },
    PHONE,
  ));

test("the ladder's totals are in sight on a phone", () =>
  site.visit(
    `#/machines?v=1&text=${encodeURIComponent(USUAL.split("\n").toSorted((a, b) => b.length - a.length)[0])}`,
    async (page) => {
      await button(page, "See why, line 1").click();
      const box = await page.getByTestId("ladder").locator("tfoot td").boundingBox();
      assert.ok(box.x + box.width <= 360);
    },
    PHONE,
  ));

test("answers that are pasted beside a list go to Find my bug, and a new list has none", () =>
  site.visit("#/machines?v=1&text=(0){7}", async (page) => {
    await answer(page);
    await paste(page, { text: "machine 1: 9" });
    await page.getByText("9 is too high by 2").waitFor();
    assert.equal(await page.getByTestId("machine-input").inputValue(), "(0){7}");
    await paste(page, { text: "[#] (0) {5}" });
    await page.waitForSelector('[data-total="5"]');
    assert.equal(await page.getByTestId("own-answers").inputValue(), "");
  }));

/** Runs in the page. From now on no worker gets its job until so many have one, and `takers` lists them. */
function holdJobsUntil(count) {
  const post = (Worker.post ??= Worker.prototype.postMessage);
  const held = new Map();
  Worker.takers = held;
  Worker.prototype.postMessage = function (job) {
    held.set(this, job);
    if (held.size >= count) {
      held.forEach((job, worker) => post.call(worker, job));
    }
  };
}

test("a long list is spread over a worker for each core, and a short one is not", () =>
  site.visit("#/machines?v=1", async (page) => {
    await page.evaluate(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
    const whole = sum(PLAIN.map((both) => both[1]));
    const takers = () => page.evaluate(() => Worker.takers.size);
    await page.waitForSelector("[data-testid=answer]:not([data-status=working])");
    await page.evaluate(holdJobsUntil, 1);
    await page.getByTestId("machine-input").fill(USUAL);
    await page.waitForSelector(`[data-status=solved][data-total="${whole}"]`);
    assert.equal(await takers(), 1);
    // Otherwise a worker that is quick could take a second share before the third has started.
    await page.evaluate(holdJobsUntil, 3);
    await page.locator("input[type=file]").setInputFiles({ name: "input", mimeType: "text/plain", buffer: Buffer.from(USUAL.repeat(5)) });
    await page.waitForSelector(`[data-status=solved][data-total="${5 * whole}"]`);
    assert.equal(await takers(), 3);
  }));
