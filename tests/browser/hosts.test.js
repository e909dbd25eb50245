// What hosts and old browsers do to the site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DIST, answer, start } from "./harness.js";

const site = await start();
const { alter, deliver } = site;
after(site.stop);

const LINK = "#/lights?v=1&size=3x3";
const isStored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("a visit during an upload leaves nothing of the old release, even in a cache that is kept for good", async () => {
  site.deliver = (response, bytes) => response.setHeader("cache-control", response.req.url.includes("?build=") ? "max-age=99999, immutable" : "no-cache").end(bytes);
  for (const file of ["solver.js", "language.js"]) {
    site.alter = (name, bytes) => (name === file ? "throw new Error('of the old release');" : bytes);
    const before = (page) =>
      page.addInitScript(() => {
        const { register } = navigator.serviceWorker;
        navigator.serviceWorker.register = async (...details) => (window.storing = await register.apply(navigator.serviceWorker, details));
      });
    const page = await site.open(LINK, { serviceWorkers: "allow", before });
    await page.waitForFunction(() => window.storing && !window.storing.installing);
    assert.equal(await page.evaluate(() => window.storing.active), null);
    site.alter = alter;
    await page.reload();
    // A page that could not start reloads itself, and one without a solver asks for that.
    if (file === "solver.js") {
      await isStored(page);
      await page.reload();
    }
    assert.equal(await answer(page), 5);
    await page.context().close();
  }
  site.deliver = deliver;
});

test("Help opens offline on a host that leads from help.html to help", async () => {
  site.alter = (name, bytes) => (name === "help" ? readFileSync(`${DIST}/help.html`) : bytes);
  site.deliver = (response, bytes) => {
    const { url } = response.req;
    if (url.endsWith("/help")) {
      response.setHeader("content-type", "text/html");
    }
    return url.endsWith(".html") ? response.writeHead(308, { location: url.slice(0, -".html".length) }).end() : response.end(bytes);
  };
  const page = await site.open(LINK, { serviceWorkers: "allow" });
  await isStored(page);
  Object.assign(site, { alter: () => null, deliver });
  await page.context().setOffline(true);
  for (const path of ["help.html", "help"]) {
    await page.goto(site.url + path);
    await page.getByRole("heading", { name: "How to use Lamplighter" }).waitFor();
  }
  await page.context().close();
  site.alter = alter;
});

test("there is a page for a wrong path, whose links hold at any depth", () => {
  const html = readFileSync(`${DIST}/404.html`, "utf8");
  assert.match(html, /There is no page at this address/);
  assert.deepEqual([...html.matchAll(/href="([^"]*)"/g)].filter(([, href]) => !/^(\/|https?:)/.test(href)), []);
});

test("an old browser is told which versions will do", async () => {
  for (const age of [() => (WebAssembly.validate = () => false), () => delete globalThis.WebAssembly, () => (globalThis.Worker = class {})]) {
    const page = await site.open(LINK, { before: (page) => page.addInitScript(age) });
    await page.getByText("Safari 16.4").waitFor();
    await page.context().close();
  }
});
