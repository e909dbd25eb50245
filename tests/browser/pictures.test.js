// From a screenshot to the answer on it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, PHONE, answer, attributes, button, cell, chooseGame, paste, start, states } from "./harness.js";
import { LEFT, PITCH, TOP, choose, offer, screenshot, settled } from "./screens.js";

const BOARD = "01000/11110/01111/01010/11100";
const OTHER = "1100/1010/0111/0010";
const flat = (board) => board.replaceAll("/", "");
const read = async (page) => (await attributes(page, "data-read", "data-read")).join("");
const accept = (page) => page.getByTestId("use-picture").click();
const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const overlap = (one, other) =>
  Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) > 2 &&
  Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) > 2;

const site = await start();
after(site.stop);

/** Where a point of the picture is on the screen. */
async function onScreen(image, x, y) {
  const box = await image.boundingBox();
  return [box.x + (box.width * x) / 600, box.y + (box.height * y) / 1000];
}

async function drag(page, handle, [right, down]) {
  const [x, y] = middle(await handle.boundingBox());
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 3 });
  await page.mouse.up();
  await settled(page);
}

test("one tap accepts a screenshot, and the answer lies on the picture's own cells", () =>
  site.visit(
    "#/lights?v=1&size=3x3",
    async (page) => {
      await page.locator("label:has([capture])").waitFor();
      await offer(page, { board: BOARD });
      await page.locator("[data-sure=true]").waitFor();
      const box = await page.getByTestId("use-picture").boundingBox();
      assert.ok(box.y + box.height <= 640);
      await page.getByTestId("use-picture").tap();
      const image = page.locator(".board img");
      await image.waitFor();
      assert.deepEqual([await answer(page), await states(page)], [3, flat(BOARD)]);
      const presses = await attributes(page, "data-presses");
      for (const at of [0, 8, 24]) {
        const [x, y] = await onScreen(image, LEFT + PITCH * ((at % 5) + 0.5), TOP + PITCH * (Math.floor(at / 5) + 0.5));
        const [ownX, ownY] = middle(await cell(page, at).boundingBox());
        assert.ok(Math.hypot(x - ownX, y - ownY) < 2, `cell ${at}`);
      }
      await button(page, "Plain board").tap();
      await image.waitFor({ state: "detached" });
      assert.deepEqual(await attributes(page, "data-presses"), presses);
    },
    PHONE,
  ));

test("a cell that has changed is drawn over the picture, and another board puts it away", () =>
  site.visit("", async (page) => {
    await offer(page, { board: OTHER });
    await accept(page);
    await cell(page, 5).click();
    await page.locator('[data-cell="5"]:not(.pictured)').waitFor();
    assert.equal(await page.locator(".pictured").count(), 15);
    await button(page, "Undo").click();
    await button(page, "Scramble").click();
    await page.locator(".board img").waitFor({ state: "detached" });
    await button(page, "Undo").click();
    await page.locator(".board img").waitFor();
    await button(page, "Play").click();
    await offer(page, { board: BOARD });
    await accept(page);
    await cell(page, 24).waitFor();
    assert.equal(await states(page), flat(BOARD));
  }));

test("a swap and a correction survive moving the grid, and no handle covers a cell", () =>
  site.visit(
    "",
    async (page) => {
      await offer(page, { board: OTHER });
      await page.locator(".reading").first().click();
      await button(page, "Swap").click();
      const expected = "1011010110001101";
      assert.equal(await read(page), expected);
      const frame = await page.locator(".photo").boundingBox();
      for (const handle of await page.locator(".handle").all()) {
        const box = await handle.boundingBox();
        assert.ok(overlap(box, frame));
        for (const mark of await page.locator(".reading").all()) {
          assert.ok(!overlap(box, await mark.boundingBox()));
        }
      }
      const outline = () => page.locator(".photo polygon").getAttribute("points");
      const before = await outline();
      await drag(page, page.locator(".handle").nth(2), [6, -5]);
      await page.locator(".handle").first().press("ArrowLeft");
      await settled(page);
      assert.notEqual(await outline(), before);
      assert.equal(await read(page), expected);
      await accept(page);
      await button(page, "Adjust").click();
      await settled(page);
      assert.equal(await read(page), expected);
    },
    DESKTOP,
  ));

test("a game that is chosen afterwards takes the board, and one that does not fit is named", () =>
  site.visit("", async (page) => {
    await offer(page, { board: "110/011/010" });
    await accept(page);
    await chooseGame(page, "hammerwatch");
    await page.waitForURL(/preset=hammerwatch/);
    assert.equal(await states(page), "110011010");
    assert.equal(await page.locator(".board img").count(), 1);
    await offer(page, { board: BOARD });
    await page.locator("[data-sure=false]", { hasText: "no board of Hammerwatch" }).waitFor();
  }));

test("three colours are put in their order", () =>
  site.visit("", async (page) => {
    await paste(page, { bytes: await screenshot(page, { board: "120/012/201" }), type: "image/png" });
    await settled(page);
    assert.equal(await read(page), "120012201");
    await page.getByText("Which of these should every tile end up as?").waitFor();
    assert.equal(await page.getByTestId("use-picture").count(), 0);
    await page.getByTestId("look").first().click();
    await page.getByText("Which does this one turn into next?").waitFor();
    await page.getByTestId("look").last().click();
    await accept(page);
    await page.locator(".board img").waitFor();
    assert.equal(await states(page), "210021102");
  }));

test("a picture's doubt outlasts a reload, until the board is checked", () =>
  site.visit("", async (page) => {
    await offer(page, { board: "01000/11110/01?11/01010/11100" });
    await page.getByTestId("use-picture").click();
    await page.waitForURL(/picture=unchecked/);
    await page.reload();
    await page.getByText("The picture left some doubt").waitFor();
    await button(page, "I have checked it").click();
    await page.getByText("The picture left some doubt").waitFor({ state: "detached" });
  }));

test("a doubtful cell is marked before and after it is accepted", () =>
  site.visit("", async (page) => {
    await paste(page, { bytes: await screenshot(page, { board: "1100/1?10/0111/0010" }), type: "image/png" }, "drop");
    await page.getByText("Not sure of 1 cell").waitFor();
    assert.equal(await page.locator(".reading").nth(5).locator(".doubt").count(), 1);
    await accept(page);
    await page.getByText("The picture left some doubt").waitFor();
    await cell(page, 5).locator(".doubt").waitFor();
    await button(page, "Adjust").click();
    await button(page.getByRole("dialog"), "I have checked it").click();
    await accept(page);
    await page.getByText("The picture left some doubt").waitFor({ state: "detached" });
  }));

test("no board, a damaged file and a large one each get a message, and the board stays", () =>
  site.visit("#/lights?v=1&board=110/010/000", async (page) => {
    const png = await screenshot(page, { board: BOARD });
    for (const [bytes, message] of [
      [await screenshot(page, { board: "" }), /Found no board/],
      [Buffer.from("no picture"), /damaged/],
      [png.subarray(0, png.length / 2), /damaged/],
      [Buffer.alloc((40 << 20) + 1), /40 MiB/],
    ]) {
      await choose(page, bytes);
      assert.match(await page.getByRole("alert").innerText(), message);
      assert.equal(await page.getByTestId("use-picture").count(), 0);
      await page.keyboard.press("Escape");
      await page.locator("dialog").waitFor({ state: "detached" });
      assert.equal(await states(page), "110010000");
    }
  }));

test("a grid that is not found is placed by its corners, on the slant", () =>
  site.visit(
    "",
    async (page) => {
      // Two cells are too few to be found.
      await offer(page, { board: "01", transform: [160, 50, -50, 160, 160, 380] });
      await button(page, "Place the grid myself").click();
      await page.locator("[data-sure=false]").waitFor();
      for (const [name, count] of [["Rows", "1"], ["Columns", "2"], ["States", "2"]]) {
        await page.getByRole("dialog").getByLabel(name, { exact: true }).fill(count);
        await page.keyboard.press("Tab");
        await settled(page);
      }
      for (const [at, [x, y]] of [[160, 380], [480, 480], [430, 640], [110, 540]].entries()) {
        const points = (await page.locator(".photo polygon").getAttribute("points")).split(" ");
        const [fromX, fromY] = await onScreen(page.locator(".photo img"), ...points[at].split(",").map(Number));
        const [toX, toY] = await onScreen(page.locator(".photo img"), x, y);
        await drag(page, page.locator(".handle").nth(at), [toX - fromX, toY - fromY]);
      }
      assert.equal(await read(page), "01");
      assert.equal(await page.getByText("Not sure of the grid").count(), 0);
    },
    DESKTOP,
  ));

test("two fingers zoom the picture, and correct no cell", () =>
  site.visit(
    "",
    async (page) => {
      await offer(page, { board: BOARD });
      const width = async () => (await page.locator(".photo img").boundingBox()).width;
      const before = await width();
      const [x, y] = middle(await page.locator(".photo").boundingBox());
      const fingers = await page.context().newCDPSession(page);
      const touch = (type, spread) =>
        fingers.send("Input.dispatchTouchEvent", { type, touchPoints: spread ? [{ x: x - spread, y, id: 0 }, { x: x + spread, y, id: 1 }] : [] });
      await touch("touchStart", 30);
      await touch("touchMove", 45);
      await touch("touchMove", 60);
      await touch("touchEnd");
      await page.waitForFunction((before) => document.querySelector(".photo img").width > 1.9 * before, before);
      assert.equal(await read(page), flat(BOARD));
    },
    PHONE,
  ));

test("a picture from the share sheet opens, offline and from any tab", () =>
  site.visit(
    "#/hanoi?v=1&discs=4",
    async (page) => {
      await button(page, "More discs").click();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.context().setOffline(true);
      const { share_target: target } = await page.evaluate(async () => (await fetch("manifest.webmanifest")).json());
      const buffer = await screenshot(page, { board: OTHER });
      // The share sheet sends a form, which our own pages may not.
      await page.goto("about:blank");
      await page.setContent(
        `<form action="${site.url}${target.action}" method="${target.method}" enctype="${target.enctype}">
          <input type="file" name="${target.params.files[0].name}"><button>Share</button></form>`,
      );
      await page.locator("input").setInputFiles({ name: "shot.png", mimeType: "image/png", buffer });
      await button(page, "Share").click();
      await settled(page);
      assert.equal(await read(page), flat(OTHER));
      assert.equal(new URL(page.url()).search, "");
    },
    { serviceWorkers: "allow" },
  ));
