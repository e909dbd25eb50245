// The shipped JavaScript module, and the site as files.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DIST, ROOT, machines } from "./harness.js";

const { default: init, InputError, hint, search, solve, solveAsync } = await import(`${DIST}/solver.js`);
const { memory } = await init();
/** It cannot end within its time limit. */
const HARD = { kind: "pieces", board: "25 2 13 4 5/6 17 8 9 10/11 12 3 24 15/16 7 18 19 20/21 22 23 14 1", moves: "rotate", timeLimit: 600 };

test("outcomes are plain objects, with large integers as strings", () => {
  const presses = [1, 0, 1, 0, 1, 0, 1, 0, 1];
  assert.deepEqual(solve({ kind: "lights", size: "3x3", goal: undefined }), { status: "solved", total: 5, minimal: true, lowerBound: 5, presses, nullity: 0 });
  const list = solve({ kind: "machines", text: "(0) {9007199254740993}" });
  assert.deepEqual([list.lightsTotal, list.joltageTotal, list.machines[0].lights], [null, "9007199254740993", null]);
});

test("the rules of real games have their known totals, and signed amounts are numbers", () => {
  for (const line of readFileSync(`${ROOT}tests/cases/rules.jsonl`, "utf8").trim().split("\n")) {
    const { name, request, total } = JSON.parse(line);
    assert.equal(solve(request).total ?? null, total, name);
  }
  assert.deepEqual(solve({ kind: "lights", board: "14", states: 5, pattern: "1", turns: "both" }).amounts, [-1, 1]);
});

test("bad input throws an Error that says where, and has a code", async () => {
  assert.throws(() => solve({ kind: "lights", board: "11\n12" }), { name: "InputError", line: 2, column: 2 });
  const bad = [null, 7, [], {}, { kind: "lights", sise: "3x3" }, { kind: "hanoi", discs: 2.5 }, { kind: "river", pairs: [] }, { kind: "river", pairs: 2, timeLimit: NaN }];
  for (const request of bad) {
    assert.throws(() => solve(request), InputError);
  }
  const codes = {
    question: { kind: "lights", board: "[0,1,0,1,1,1,0,1,0]" },
    "unknown-name": { kind: "lights", sise: "3x3" },
    "wrong-type": { kind: "lights", board: () => {} },
    limit: { kind: "hanoi", discs: 99 },
  };
  for (const [code, request] of Object.entries(codes)) {
    assert.throws(() => solve(request), { code });
    await assert.rejects(solveAsync(request), { name: "InputError", code });
  }
});

test("a search that needs more than 256 MiB is stopped before it takes that", (context) => {
  const outcome = solve({ kind: "hanoi", start: "0123".repeat(5), pegs: 5, timeLimit: 600 });
  const mebibytes = memory.buffer.byteLength / 2 ** 20;
  context.diagnostic(`${mebibytes} MiB`);
  assert.deepEqual([outcome.status, outcome.reason], ["stopped", "memory"]);
  assert.ok(mebibytes <= 256, `${mebibytes} MiB`);
});

test("wasm and the command line give the same outcomes", () => {
  const requests = [
    { kind: "lights", size: "39x39" },
    { kind: "lights", size: "20x20", wrap: "both", pattern: "plus" },
    { kind: "lights", preset: "alien-tiles" },
    { kind: "lights", preset: "deluxe", rule: "lit-only" },
    { kind: "lights", preset: "gothic-lock", board: "06251", wiring: "(0,1)(1,3:-1)(2)(3,4)(4,2:-1)" },
    { kind: "machines", text: ["usual", "wide", "huge", "dense"].map((family) => machines(family, "2")).join("") },
    { kind: "machines", text: "Title\n[##] (0,1) (0) {1,2} -> 3\n(0,1) (0,2) (1,2) {1,1,1}" },
    { kind: "lights", board: "Level 1\n#.\n.#" },
    { kind: "hanoi", discs: 7, pegs: 4 },
    { kind: "pieces", board: "5 1 4 8/7 . 2 11/9 3 14 10/6 13 15 12" },
    { kind: "pieces", board: "6 2 1 4 12 8 5 9 11 7 13 10 3", moves: "A: (0,1,2,3,4,5); B: (2,6,7,8,9,3); C: (3,9,10,11,12,4)" },
    { kind: "pieces", board: "25 2 13 4 5/6 17 8 9 10/11 12 3 24 15/16 7 18 19 20/21 22 23 14 1", moves: "rotate", any: true },
    { kind: "mora-jai", board: "violet white red/yellow green orange/red green pink", goal: "yellow pink orange red" },
    ...["eight", "hanoi-stacks", "raft", "hourglasses"].map((name) => ({ kind: "custom", text: readFileSync(`${ROOT}tests/cases/custom/${name}.txt`, "utf8") })),
    { kind: "custom", preset: "anvil", set: "target=131" },
    { kind: "custom", text: `cell x in 0..9007199254740993 = 0\nmove "m": x = ${"(".repeat(99)}9007199254740993${")".repeat(99)}\ngoal ${"sum([".repeat(50)}x${"])".repeat(50)}` },
    { kind: "river", pairs: 5, boat: 3, start: "10000/10000/1" },
    { kind: "pack", text: "One\n#.\n.#\n\nTwo\n.#\n#.\n\n#\n##" },
    { kind: "generate", size: "5x5", fewest: "3-15", count: 20, seed: 7 },
    { kind: "generate", preset: "lights-out-2000", fewest: "hard", count: 2 },
    { kind: "generate", size: "4x4", rule: "lit-only", fewest: "7", count: 3 },
    { kind: "analyse", size: "9x9" },
    { kind: "analyse", size: "17x17" },
  ];
  // This is the build that the native tests have made already.
  const built = execFileSync("cargo", ["build", "--quiet", "--profile=test", "--all-features", "--bin=lamplighter", "--message-format=json"], { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 26 });
  const program = built.trim().split("\n").map((line) => JSON.parse(line).executable).findLast(Boolean);
  for (const { kind, ...fields } of requests) {
    const flags = Object.entries(fields).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
    const { stdout: native } = spawnSync(program, [kind, "--json", "--time-limit=600", ...flags], { cwd: ROOT, input: "", maxBuffer: 2 ** 26 });
    assert.deepEqual(solve({ kind, ...fields, timeLimit: 600 }), JSON.parse(native));
  }
});

test("arrays are read as they are", () => {
  assert.deepEqual(solve({ kind: "lights", board: Uint8Array.of(1, 0, 0, 1), size: "2x2" }), solve({ kind: "lights", board: "10/01" }));
  assert.deepEqual(solve({ kind: "lights", board: [Uint8Array.of(1, -0), [null, 1]], goal: [[0, null], [null, 0]] }), solve({ kind: "lights", board: "10/_1", goal: "0?/_0" }));
  assert.deepEqual(solve({ kind: "pack", text: [[[1, 0], [0, 1]], { name: 'A "b"', board: "11/01" }] }).boards.map(({ name, board }) => [name, board]), [[null, "10/01"], ['A "b"', "11/01"]]);
  const rows = [[true, false], Float64Array.of(0, 1)];
  assert.deepEqual(solve({ kind: "pack", text: [{ board: rows, locked: Uint16Array.of(3) }] }).boards[0].answer, solve({ kind: "lights", board: "10/01", locked: "3" }));
  const endless = [];
  endless.push(endless);
  assert.throws(() => solve({ kind: "lights", board: endless }), /past the limit of 32/);
});

test("a hint has its kind's form", () => {
  assert.deepEqual(hint({ kind: "lights", board: "14", states: 5, pattern: "1", turns: "both" }), { switch: 0, amount: -1 });
  assert.deepEqual(hint({ kind: "river", pairs: 1 }), { knights: [0], pages: [0] });
  assert.deepEqual(hint({ kind: "pieces", board: "1 2/. 3" }), [3, 2]);
  assert.deepEqual([hint({ kind: "lights", board: "00" }), hint({ kind: "lights", board: "10" })], [null, null]);
  assert.throws(() => hint({ kind: "pack", text: "11" }), InputError);
});

test("solveAsync gives what solve does, for more requests than there are workers", async () => {
  const requests = Array.from({ length: 40 }, (_, at) => ({ kind: "lights", size: `${at + 1}x5` }));
  assert.deepEqual(await Promise.all(requests.map((request) => solveAsync(request))), requests.map(solve));
  const reactive = new Proxy({ kind: "lights", board: [new Proxy([1, 1], {}), Int32Array.of(1, 0)] }, {});
  assert.equal((await solveAsync(reactive)).total, 1);
});

test("solveAsync tells of its progress, and can be aborted before, while waiting and while working", async () => {
  await assert.rejects(solveAsync(HARD, { signal: AbortSignal.abort() }), { name: "AbortError" });
  const stop = new AbortController();
  const onProgress = (progress) => stop.abort(progress);
  const ends = await Promise.allSettled(Array.from({ length: navigator.hardwareConcurrency + 6 }, () => solveAsync(HARD, { signal: stop.signal, onProgress })));
  assert.ok(ends.every(({ reason }) => reason === stop.signal.reason && reason.seconds > 0));
  await assert.rejects(solveAsync(HARD, { onProgress: () => assert.fail("its own") }), /its own/);
  assert.equal((await solveAsync({ kind: "hanoi", discs: 3 })).total, 7);
});

test("solveAsync keeps a process alive only while it works", () => {
  const script = `import { solveAsync } from "${DIST}/solver.js";
    const stop = new AbortController();
    await solveAsync(${JSON.stringify(HARD)}, { signal: stop.signal, onProgress: () => stop.abort() }).catch(() => {});
    for (const discs of [2, 3]) console.log((await solveAsync({ kind: "hanoi", discs })).total);
    setImmediate(() => console.log(process.getActiveResourcesInfo().filter((kind) => /Timeout|MessagePort/.test(kind)).length));`;
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "--eval", script], { encoding: "utf8" }), "3\n7\n0\n");
});

const COUNTING = { start: 1, moves: () => [1, 2], apply: (at, step) => (step === 1 ? at + 1 : 2 * at), isSolved: (at) => at === 10 };

test("search gives the caller's own moves, merges equal keys, and ends when it must", () => {
  const moves = [{ by: 3 }, { by: 5 }];
  const ring = { start: 0, moves: () => moves.values(), apply: (at, { by }) => at + by, key: (at) => at % 15, isSolved: (at) => at % 15 === 1 };
  assert.deepEqual(search(ring).moves.map((move) => moves.indexOf(move)), [0, 0, 1, 1]);
  assert.deepEqual(search({ ...ring, isSolved: () => false }), { status: "unsolvable", explored: 15 });
  assert.deepEqual(search({ ...ring, start: 1 }), { status: "solved", moves: [], explored: 1 });
  const endless = { ...COUNTING, isSolved: () => false, *moves() { for (;;) yield 1; } };
  assert.equal(search(endless, { timeLimit: 0.01 }).reason, "time");
  assert.equal(search({ ...COUNTING, start: "a", apply: (text) => text + text }, { timeLimit: 600 }).reason, "memory");
});

test("what a puzzle throws comes out as itself, and the module still works", () => {
  const thrown = { own: true };
  const fail = () => {
    throw thrown;
  };
  for (let round = 0; round < 2000; round += 1) {
    for (const name of ["moves", "apply", "isSolved", "key"]) {
      assert.throws(() => search({ ...COUNTING, [name]: fail }), (error) => error === thrown);
    }
  }
  assert.throws(() => search({ ...COUNTING, start: { toJSON: fail } }), (error) => error === thrown);
  assert.equal(search({ ...COUNTING, isSolved: (at) => at === 5 * solve({ kind: "hanoi", discs: 1 }).total + search(COUNTING).moves.length + 1 }).moves.length, 4);
});

test("a puzzle whose states could not be told apart is refused, and never called unsolvable", () => {
  const faults = [
    [{ start: new Set(), apply: (set, step) => new Set([...set, step]) }, /a Set, a Map/],
    [{ start: [{}, { seen: new Map() }] }, /a Set, a Map/],
    [{ start: [0], apply: (list) => Object.assign(list, [list[0] + 1]) }, /must return a new state/],
    [{ apply: () => {} }, /apply must return/],
    [{ key: () => {} }, /key returned nothing/],
    [{ moves: () => 7 }, /moves must return/],
    [{ isSolved: async () => false }, /returned a promise/],
    [{ apply: async (at) => at }, /returned a promise/],
    [{ key: (at) => at.x * 2 }, /NaN/],
    [{ moves: (at) => (at < 20 ? [1] : []), isSolved: () => {} }, /never returned anything/],
    [{ *moves() { const move = {}; for (move.by of [9, 1]) yield move; }, apply: (at, { by }) => at + by }, /does not lead where it did/],
    [{ isSolved: undefined }, /the function isSolved/],
  ];
  for (const [fault, message] of faults) {
    assert.throws(() => search({ ...COUNTING, ...fault }), { name: "TypeError", message });
  }
  assert.throws(() => search(null), TypeError);
  for (const options of [{ timeLimit: "soon" }, { timelimit: 1 }, 5]) {
    assert.throws(() => search(COUNTING, options), TypeError);
  }
});

test("the site has a strict policy for scripts", () => {
  assert.match(readFileSync(`${DIST}/index.html`, "utf8"), /script-src 'self' 'wasm-unsafe-eval';/);
});
