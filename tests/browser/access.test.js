import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { cell, start } from "./harness.js";
import { eachView } from "./views.js";

const site = await start();
after(site.stop);

for (const [width, colorScheme] of [[360, "light"], [1280, "dark"]]) {
  test(`no view breaks a rule of axe-core or scrolls sideways at ${width} px, ${colorScheme}`, async () => {
    const faults = [];
    await eachView(site, { width, colorScheme }, async (page, name) => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      faults.push(...violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`));
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) {
        faults.push(`${name} scrolls sideways`);
      }
    });
    assert.deepEqual(faults, []);
  });
}

test("on a phone, cells are large enough, and the board and answer are on the first screen", () =>
  eachView(site, { width: 360, only: ["start", "deluxe", "genshin", "play"] }, async (page, name) => {
    const [size, title] = [await cell(page, 0).boundingBox(), await page.locator(".verdict h2").boundingBox()];
    assert.ok(size.width >= 44 && size.height >= 44 && title.y + title.height <= 640, name);
  }));
