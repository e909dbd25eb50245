// The crate as people get it: packaged, or from a git URL, and built outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { ROOT } from "./harness.js";
import { samples } from "./samples.js";

const folder = mkdtempSync(`${tmpdir()}/lamplighter-`);
after(() => rmSync(folder, { recursive: true }));
// The dependencies are compiled once, and kept for the next run.
const TARGET = `${ROOT}target/installed`;
const env = { ...process.env, CARGO_TARGET_DIR: TARGET, CARGO_INCREMENTAL: "0", CARGO_PROFILE_DEV_DEBUG: "false" };
const run = (program, words, options) => execFileSync(program, words, { cwd: folder, env, encoding: "utf8", stdio: "pipe", ...options });
after(() => run("cargo", ["clean", "--package", "lamplighter"], { cwd: ROOT }));

const version = readFileSync(`${ROOT}Cargo.toml`, "utf8").match(/^version = "(.*)"/m)[1];
run("cargo", ["package", "--locked", "--allow-dirty", "--no-verify"], { cwd: ROOT });
run("tar", ["-xzf", `${TARGET}/package/lamplighter-${version}.crate`]);
const packaged = `${folder}/lamplighter-${version}`;

function assertInstalls(root, ...source) {
  run("cargo", ["install", "--locked", "--debug", "--root", root, ...source]);
  const solve = (words, input) => run(`${folder}/${root}/bin/lamplighter`, words, { input });
  assert.equal(solve(["lights", "--presses"], "111\n111\n111"), "101\n010\n101\n");
  assert.equal(solve(["machines", "--totals"], "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}\n[#.] (0) (0,1) {4,1}"), "3\n14\n");
}

test("the command line from the packaged crate solves a board and a list", () => {
  assertInstalls("from-crate", "--path", packaged);
});

test("so does the one from a git URL", () => {
  // A repository of the files as they are now, whether or not they are committed.
  const git = (...words) => run("git", ["-c", "user.name=Test", "-c", "user.email=test@example.org", "--git-dir", `${folder}/repository.git`, "--work-tree", ROOT, ...words]);
  run("git", ["init", "--bare", "repository.git"]);
  git("add", "--all");
  git("commit", "--no-gpg-sign", "--message", "Test");
  assertInstalls("from-git", "--git", `file://${folder}/repository.git`);
});

test("every example runs in edition 2021, without the default features", () => {
  const comments = globSync(`${packaged}/src/**/*.rs`).map((file) => [...readFileSync(file, "utf8").matchAll(/^ *\/\/[/!] ?(.*)/gm)].map(([, line]) => line).join("\n"));
  const inSource = comments.flatMap((text) => [...text.matchAll(/^```(\w*)\n.*?^```$/gms)].filter(([, language]) => !language).map(([block]) => block));
  const inDocs = samples("rust").map(({ source }) => `\`\`\`\n${source}\`\`\``);
  const game = `${folder}/game`;
  mkdirSync(`${game}/src`, { recursive: true });
  writeFileSync(`${game}/Cargo.toml`, `[package]\nname = "game"\nedition = "2021"\n[dependencies]\nlamplighter = { path = "${packaged}", default-features = false }`);
  writeFileSync(`${game}/src/lib.rs`, '#![doc = include_str!("examples.md")]');
  writeFileSync(`${game}/src/examples.md`, [...inDocs, ...inSource].join("\n\n"));
  copyFileSync(`${ROOT}Cargo.lock`, `${game}/Cargo.lock`);
  copyFileSync(`${ROOT}docs/levels.txt`, `${game}/levels.txt`);
  assert.ok(inDocs.length > 2 && inSource.length > 20);
  assert.match(run("cargo", ["test", "--doc", "--offline"], { cwd: game }), new RegExp(` ${inDocs.length + inSource.length} passed`));
});
