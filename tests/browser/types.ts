// What the package's types accept and refuse. It is compiled against the installed package, and never run.

import { InputError, hint, search, solve, solveAsync } from "lamplighter";
import type { Answer, LightsRequest, Outcome, Request } from "lamplighter";

const answer = solve({ kind: "lights", preset: "classic", rule: "lit-only", pattern: "010/111/010" });
export const first: number | undefined = answer.presses?.findIndex((times) => times > 0);
export const total: number = answer.status === "solved" ? answer.total + answer.presses[0] : 0;
export const reason: "time" | "memory" | "cancelled" = answer.status === "stopped" ? answer.reason : "time";
// @ts-expect-error: only an answer that is solved has a total
export const unchecked: number = answer.total;
// @ts-expect-error: with cycles, a total can pass 2^53
export const large: number | undefined = solve({ kind: "lights", cycles: [5, 7] }).total;
// @ts-expect-error: so can a machine's
export const joltage: number | null = solve({ kind: "machines", text: "" }).joltageTotal;
export const lights: number | undefined = solve({ kind: "machines", text: "" }).machines[0].lights?.total;
export const modulus = solve({ kind: "machines", text: "" }).machines[0].joltage?.refutation?.modulus;
export const kind: "symbols" | "skipped" | "shape" | "cut" | undefined = answer.notes?.[0].kind;

export const ofAnyKind = (request: Request): Outcome => solve(request);
export const ofABoard = (request: LightsRequest): Answer => solve(request);
export const later: Promise<number | undefined> = solveAsync({ kind: "hanoi", discs: 3 }, { onProgress: ({ seconds }) => seconds + 1 }).then(({ total }) => total);

export const lift: [number, number] | undefined = solve({ kind: "hanoi", discs: 3 }).moves?.[0];
export const knights: number[] | undefined = solve({ kind: "river", pairs: 3 }).moves?.[0].knights;
export const position: string | undefined = solve({ kind: "pieces", preset: "eight" }).steps?.[0].position;
export const cell: number | undefined = hint({ kind: "lights", size: "3x3" })?.switch;
export const pages: number[] | undefined = hint({ kind: "river", pairs: 3 })?.pages;

solve({ kind: "lights", board: [[true, false], Int32Array.of(0, 1)], locked: Uint8Array.of(0) });
solve({ kind: "lights", board: new Uint8Array(9), size: "3x3" });
const wiring = [[0, 2], [1, [2, -1]]];
solve({ kind: "lights", board: ["010", "111"], wiring });
export const rows: (number | null)[][] = solve({ kind: "generate", fewest: 7, board: [[1, null]], wiring: [[0], [[0, -1]]] }).boards[0].cells;
export const name: string | null = solve({ kind: "pack", text: [rows, { name: "One", board: "10/01", states: 3, par: 2 }] }).boards[0].name;
export const proved: boolean | undefined = solve({ kind: "analyse", goal: rows }).hardest?.proved;

// @ts-expect-error: there is no such preset
solve({ kind: "lights", preset: "hamerwatch" });
// @ts-expect-error: that is a preset of pieces
solve({ kind: "custom", preset: "fifteen" });
// @ts-expect-error: there is no such rule
solve({ kind: "lights", rule: "lit" });
// @ts-expect-error: there is no such pattern
solve({ kind: "lights", pattern: "kign" });
// @ts-expect-error: a cell is a number
solve({ kind: "lights", board: [[{}]] });
// @ts-expect-error: there is no such field
solve({ kind: "hanoi", disks: 3 });
// @ts-expect-error: that is a field of another kind
solve({ kind: "hanoi", discs: 3, pairs: 3 });
// @ts-expect-error: a pack has no hint
hint({ kind: "pack", text: "" });

export const isQuestion = (error: unknown): boolean => error instanceof InputError && error.code === "question";

const found = search({ start: { at: 0 }, moves: () => ["up", "down"] as const, apply: ({ at }, move) => ({ at: at + move.length }), isSolved: ({ at }) => at > 5 });
export const moves: ("up" | "down")[] = found.status === "solved" ? found.moves : [];
// @ts-expect-error: apply must give a state
search({ start: 0, moves: (at: number) => [at], apply: () => "1", isSolved: () => true }, { timeLimit: 1 });
