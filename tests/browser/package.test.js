// The npm package as people get it: packed, and installed in a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { publint } from "publint";
import { build, createServer, preview } from "vite";
import { DIST, ROOT } from "./harness.js";
import { printedBy, samples } from "./samples.js";

const TOOLS = `${ROOT}tests/browser/node_modules`;
const project = mkdtempSync(`${tmpdir()}/lamplighter-`);
after(() => rmSync(project, { recursive: true }));
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8" });
const write = (name, text) => writeFileSync(`${project}/${name}`, text);
write("package.json", '{"type": "module"}');
run("npm", "install", "--offline", "--no-audit", "--silent", run("npm", "pack", "--silent", DIST).trim());
const installed = `${project}/node_modules/lamplighter`;

const SAMPLES = samples("js");
for (const { name, source } of SAMPLES) {
  write(`${name}.ts`, source);
  write(`${name}.js`, source);
}
copyFileSync(`${ROOT}docs/levels.txt`, `${project}/levels.txt`);

function assertCompiles(files, ...flags) {
  const strict = ["--noEmit", "--strict", "--target", "esnext", "--typeRoots", `${TOOLS}/@types`];
  assert.equal(spawnSync(`${TOOLS}/.bin/tsc`, [...strict, ...flags, ...files], { cwd: project, encoding: "utf8" }).stdout, "");
}

test("it passes publint, and has a README and the crate's version", async () => {
  const { messages } = await publint({ pkgDir: installed, strict: true, pack: false, level: "warning" });
  assert.deepEqual(messages, []);
  assert.match(readFileSync(`${installed}/README.md`, "utf8"), /solveAsync/);
  const { version } = JSON.parse(readFileSync(`${installed}/package.json`, "utf8"));
  assert.ok(readFileSync(`${ROOT}Cargo.toml`, "utf8").includes(`\nversion = "${version}"`));
  assert.ok(readFileSync(`${ROOT}CHANGELOG.md`, "utf8").includes(`\n## ${version}\n`));
});

test("the docs' samples and the uses of the types compile under strict TypeScript, for Node and for a bundler", () => {
  copyFileSync(`${ROOT}tests/browser/types.ts`, `${project}/types.ts`);
  const files = ["types.ts", ...SAMPLES.map(({ name }) => `${name}.ts`)];
  assertCompiles(files, "--module", "nodenext", "--lib", "esnext", "--types", "node");
  assertCompiles(files, "--module", "preserve", "--moduleResolution", "bundler", "--types", "node");
});

test("real outcomes have the types that are declared for them", async () => {
  const { solve } = await import(`${installed}/solver.js`);
  const files = ["rules", "pieces", "release/outcomes", "release/dc43ecc/outcomes"];
  const lines = files.flatMap((file) => readFileSync(`${ROOT}tests/cases/${file}.jsonl`, "utf8").trim().split("\n"));
  const requests = [
    ...lines.map((line) => JSON.parse(line).request).filter(({ kind }) => kind !== "pieces"),
    ...["1 2/. 3", "2 1/3 ."].map((board) => ({ kind: "pieces", board })),
    { kind: "mora-jai", board: "violet white red/yellow green orange/red green pink", goal: "yellow pink orange red" },
    { kind: "custom", preset: "jugs" },
    { kind: "hanoi", start: "0123".repeat(5), pegs: 5, timeLimit: 1e-9 },
    { kind: "pack", text: [{ board: "11/10", par: 2 }, { board: "12" }] },
  ];
  const typed = (request, at) => `export const outcome${at}: Outcomes["${request.kind}"] = ${JSON.stringify(solve(request))};`;
  write("outcomes.ts", ['import type { Outcomes } from "lamplighter";', ...requests.map(typed)].join("\n"));
  assertCompiles(["outcomes.ts"], "--module", "nodenext");
});

test("the docs' samples print what they say in Node", () => {
  assert.ok(SAMPLES.length > 5);
  for (const { name, source } of SAMPLES) {
    const lines = run(process.execPath, `${name}.js`).split("\n").filter((line) => line && !line.startsWith("After "));
    assert.deepEqual(lines, printedBy(source), name);
  }
});

test("the sample that checks levels fails on a bad one", () => {
  const { name } = SAMPLES.find(({ source }) => source.includes("levels.txt"));
  write("levels.txt", "11/11\n10/01/11\n1000/0000/0000/0000");
  assert.match(spawnSync(process.execPath, [`${name}.js`], { cwd: project, encoding: "utf8" }).stderr, /Bad levels on lines .*3\n/);
});

const FOR_BROWSERS = SAMPLES.filter(({ source }) => !source.includes('"node:'));
write("index.html", '<script type="module" src="./main.ts"></script>');
write("main.ts", `import init, { solve, solveAsync } from "lamplighter";
  try {
    solve({ kind: "lights", size: "3x3" });
  } catch (error) {
    console.log(error.code, error.message.includes("await init()"));
  }
  console.log((await solveAsync({ kind: "hanoi", discs: 3 })).total);
  const stop = new AbortController();
  const hard = { kind: "pieces", board: "25 2 13 4 5/6 17 8 9 10/11 12 3 24 15/16 7 18 19 20/21 22 23 14 1", moves: "rotate", timeLimit: 600 };
  await solveAsync(hard, { signal: stop.signal, onProgress: () => stop.abort() }).catch((error) => console.log(error.name));
  await init();
  ${FOR_BROWSERS.map(({ name }) => `await import("./${name}.ts");`).join("\n")}
  console.log("done");`);

async function assertRunsAt(server) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage();
    const lines = [];
    await new Promise((resolve, reject) => {
      page.on("pageerror", reject);
      page.on("console", (message) => (message.text() === "done" ? resolve() : message.type() === "log" && lines.push(message.text())));
      page.goto(server.resolvedUrls.local[0]).catch(reject);
    });
    assert.deepEqual(lines, ["not-started true", "7", "AbortError", ...FOR_BROWSERS.flatMap(({ source }) => printedBy(source))]);
  } finally {
    await browser.close();
    await server.close();
  }
}

const VITE = { root: project, configFile: false, logLevel: "error" };

test("they do in a Vite build too, under any path", { timeout: 300_000 }, async () => {
  await build({ ...VITE, base: "/game/" });
  await assertRunsAt(await preview({ ...VITE, base: "/game/", preview: { port: 0 } }));
});

test("and in Vite's development server", { timeout: 300_000 }, async () => {
  await assertRunsAt(await (await createServer({ ...VITE, server: { port: 0 } })).listen());
});
