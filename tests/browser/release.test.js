// What the releases offered to JavaScript and on the page, which every later one must still offer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { DIST, ROOT, answer, attributes, button, copiedLink, findPuzzle, start, states, withoutLength } from "./harness.js";

const CASES = `${ROOT}tests/cases`;
const lines = (name) => readFileSync(`${CASES}/${name}`, "utf8").trim().split("\n");
const solver = await import(`${DIST}/solver.js`);
const site = await start();
after(site.stop);

/** `now` without the fields that `recorded` lacks, since an object may have gained some. */
function recordedPart(now, recorded) {
  if (Array.isArray(now)) {
    return now.map((item, at) => recordedPart(item, recorded?.[at]));
  }
  if (now?.constructor !== Object || recorded?.constructor !== Object) {
    return now;
  }
  return Object.fromEntries(Object.keys(recorded).map((name) => [name, recordedPart(now[name], recorded[name])]));
}

/** A released request, but with a name in `preset` and `pattern`, which no longer take any string. */
const NAMED = 'type Named<T> = { [Field in keyof T]: Field extends "preset" ? "classic" : Field extends "pattern" ? "king" | "010/111/010" : T[Field] };';

/** Type-checks a program against today's types, `now`, and those of a release, `then`. */
function assertCompiles(source, released) {
  const folder = mkdtempSync(`${tmpdir()}/lamplighter-`);
  after(() => rmSync(folder, { recursive: true }));
  copyFileSync(`${DIST}/solver.d.ts`, `${folder}/now.d.ts`);
  copyFileSync(`${CASES}/${released}`, `${folder}/then.d.ts`);
  writeFileSync(`${folder}/use.ts`, source.join("\n"));
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "esnext"];
  assert.equal(execFileSync(`${ROOT}tests/browser/node_modules/.bin/tsc`, [...flags, "use.ts"], { cwd: folder, encoding: "utf8" }), "");
}

test("the module has its exports, and each request its recorded outcome", () => {
  assert.deepEqual([typeof solver.default, typeof solver.initSync, solver.solve.length], ["function", "function", 1]);
  solver.initSync({ module: readFileSync(`${DIST}/solver_bg.wasm`) });
  for (const { request, outcome } of [...lines("release/outcomes.jsonl"), ...lines("release/dc43ecc/outcomes.jsonl")].map((line) => JSON.parse(line))) {
    assert.deepEqual(recordedPart(solver.solve(request), outcome), outcome);
  }
});

test("the types take every released request, and give what was released", () => {
  const inputs = ["Limited", "LightsRequest", "MachinesRequest", "HanoiRequest", "RiverRequest", "Request"];
  const outputs = ["Integer", "Move", "Answer", "MachineLine", "Machines"];
  const source = [
    'import * as now from "./now.js";',
    'import * as then from "./then.js";',
    NAMED,
    ...inputs.map((name) => `export const take${name} = (value: Named<then.${name}>): now.${name} => value;`),
    ...outputs.map((name) => `export const give${name} = (value: now.${name}): then.${name} => value;`),
    "export const list = (request: then.MachinesRequest): then.Machines => now.solve(request);",
    "export const one = (request: Named<then.LightsRequest | then.HanoiRequest | then.RiverRequest>): then.Answer => now.solve(request);",
    "export const rule = (request: now.LightsRequest): then.LightsRequest['rule' | 'wrap'] => request.rule ?? request.wrap;",
    "export const text = (request: now.MachinesRequest): string => request.text;",
  ];
  assertCompiles(source, "release/solver.d.ts");
});

test("the types of levels and arrays do too", () => {
  const kinds = { Lights: "Answer", Machines: "Machines", Pack: "Pack", Generate: "Generated", Analyse: "Analysis" };
  const source = [
    'import * as now from "./now.js";',
    'import * as then from "./then.js";',
    NAMED,
    ...["Cells", "Wiring", "Request"].map((name) => `export const take${name} = (value: Named<then.${name}>): now.${name} => value;`),
    ...Object.entries(kinds).map(([kind, outcome]) => `export const solve${kind} = (request: Named<then.${kind}Request>): then.${outcome} => now.solve(request);`),
  ];
  assertCompiles(source, "release/dc43ecc/solver.d.ts");
});

const table = (name) => lines(name).slice(1).map((line) => line.split("\t"));

test("each link of format 1 opens with its answer, and so does the link that the page writes for it", async () => {
  const written = [];
  const opens = async (page, [link, fewest]) => assert.equal(await answer(page), Number(fewest), link);
  await site.tour(table("links-v1.tsv"), ([link]) => link, async (page, [link, fewest]) => {
    await opens(page, [link, fewest]);
    written.push([await copiedLink(page), fewest]);
  });
  await site.tour(written, ([link]) => link, opens);
});

test("stored work of format 1 opens whole", () => {
  const stored = readFileSync(`${CASES}/release/stored.txt`, "utf8");
  const before = (page) => page.addInitScript((stored) => localStorage.length || localStorage.setItem("lamplighter", stored), stored);
  const steps = async (page) => {
    assert.equal(await answer(page), 6);
    assert.deepEqual(await attributes(page, "data-state"), [3, 0, 2, 1, 2]);
    await button(page, "Machines").click();
    await page.waitForSelector('[data-total="10"]');
    assert.equal(await page.getByTestId("own-answers").inputValue(), "11");
    await button(page, "Puzzles").click();
    await findPuzzle(page, "hanoi");
    await page.getByText("2 of 63 made").waitFor();
    await findPuzzle(page, "knights river");
    await page.waitForSelector('[data-total="9"]');
    await button(page, "Earlier work").click();
    await page.getByTestId("earlier-entry").filter({ hasText: "1 × 3" }).click();
    await page.waitForFunction(() => document.querySelectorAll("[data-cell]").length === 3);
    assert.deepEqual(await attributes(page, "data-state"), [1, 0, 0]);
    assert.equal(await page.evaluate(() => localStorage.getItem("lamplighter")), null);
  };
  return site.visit("", steps, { before });
});

test("each link that the page wrote opens as it did, also with a preset and another shape", () =>
  site.tour(table("release/dc43ecc/links.tsv"), ([link]) => link, async (page, [link, total, cells]) => {
    const card = await page.waitForSelector("[data-testid=answer]:is([data-status=solved], [data-status=unsolvable])");
    assert.equal((await card.getAttribute("data-total")) ?? "none", total, link);
    assert.equal(cells === "-" ? cells : await states(page), cells, link);
    const request = (link) => withoutLength(link).split("&trials=")[0];
    assert.equal(request(await copiedLink(page)), request(link));
  }));

test("stored work of format 2 opens whole, from local storage and from the database", () =>
  site.visit("help.html", async (page) => {
    await page.evaluate(({ local, links }) => {
      Object.entries(local).forEach(([key, value]) => localStorage.setItem(key, value));
      const opening = indexedDB.open("lamplighter");
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("links");
        Object.entries(links).forEach(([id, link]) => store.put(link, id));
      };
      return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
    }, JSON.parse(readFileSync(`${CASES}/release/dc43ecc/stored.json`, "utf8")));
    await page.goto(site.url);
    await page.waitForSelector('[data-total="77"]');
    assert.equal((await page.getByTestId("machine-input").inputValue()).length, 31_016);
    await button(page, "Earlier work").click();
    await page.getByTestId("earlier-entry").filter({ hasText: "4 × 5" }).click();
    assert.equal(await states(page), "11000100000000000000");
  }));
