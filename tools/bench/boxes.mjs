// Times Mora Jai boxes in the built module, and in the solver of a checkout of joric/blueprince.
// usage: node boxes.mjs CHECKOUT
import { readFileSync } from "node:fs";
import { join } from "node:path";

const dist = new URL("../../dist/", import.meta.url);
const { initSync, solve } = await import(new URL("solver.js", dist).href);
initSync({ module: readFileSync(new URL("solver_bg.wasm", dist)) });
const read = (name) => readFileSync(join(process.argv[2], name), "utf8");
const theirSolve = new Function(`${read("solver.js")}; return solve;`)();
const patterns = [...read("index.html").matchAll(/pattern: "([a-z ]+)"/g)];
const boxes = patterns.map(([, colours]) => colours.trim().split(/ +/));

/** The best of three runs, in seconds, and what the work gives. */
function timed(work) {
  const runs = Array.from({ length: 3 }, () => {
    const start = performance.now();
    const result = work();
    return [(performance.now() - start) / 1000, result];
  });
  return runs.sort(([one], [other]) => one - other)[0];
}

const times = boxes.map((colours) => {
  const [board, goal] = [colours.slice(0, 9), colours.slice(9)];
  const [ours, answer] = timed(() => solve({ kind: "mora-jai", board: board.join(" "), goal: goal.join(" ") }));
  const [theirs, moves] = timed(() => theirSolve(board, goal));
  if (answer.total !== moves?.length) throw new Error(`the lengths differ for ${colours.join(" ")}`);
  return [ours, theirs];
});
times.sort(([, one], [, other]) => one - other);
const sum = (side) => times.reduce((total, pair) => total + pair[side], 0);
const rows = [
  [`The game's ${times.length} boxes`, sum(0), sum(1)],
  ["The median box", ...times[times.length >> 1]],
  ["The box that takes it longest", ...times.at(-1)],
];
console.log(JSON.stringify(rows));
