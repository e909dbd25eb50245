// The types that cannot be derived from Rust's. The build appends them to those that are.

/** What every request may have. */
export type Limited = Pick<Request, "timeLimit">;

/** A typed array of numbers. */
export type NumberArray = Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** Whole numbers, such as those of some cells. */
export type Numbers = readonly number[] | NumberArray;

/** The states of some cells. `true` is 1, and `null` is a hole, or in a goal any state. */
export type Row = readonly (number | boolean | null)[] | NumberArray;

/** A board's rows, or a flat list of its cells. */
export type Cells = readonly Row[] | readonly string[] | Row;

/** The cells that each switch moves, from 0. `[cell, amount]` moves one by more than 1, or back. */
export type Wiring = readonly (readonly (number | readonly number[])[] | NumberArray)[];

/** A pattern by name, or a stencil such as `010/101/010`. */
export type Pattern = PatternName | `${number}` | `${string}/${string}` | `${string}\n${string}`;

/** A level of a pack. Its rules take the place of the request's. */
export interface PackLevel extends Rules {
    name?: string | null;
    board: string | Cells;
    /** The fewest presses that it should need. */
    par?: number;
    /** The same as `par`. */
    fewest?: number;
}

/** The use of a switch, from 0, by 1, or by -1 for backwards. */
export type Press = [which: number, amount: number];
/** The top disc of a peg goes to another. Pegs count from 0. */
export type Lift = [from: number, to: number];
/** Who is in the boat. Knight `i` and page `i` are a pair. */
export type Crossing = { knights: number[]; pages: number[] };
/** A slide from one place to another. For other moves, a row, a block or a named move, and its steps. */
export type PieceMove = [from: number, to: number] | [part: number, amount: number];
/** A tile of a Mora Jai box, from 0 in reading order. */
export type TilePress = [tile: number, once: 1];
/** A move of a puzzle that is written as text. They count from 0, with one for each mix of the `for` names. */
export type CustomMove = [move: number, once: 1];

/** What an answer may have, whatever its status. */
export interface Findings {
    /** How many positions a search saw. */
    explored?: number;
    /** With two states, a solvable board has two to this power solutions. */
    nullity?: number;
    /** What solved a machine's joltage. */
    method?: Method;
    /** What had to be decided, or was left out, to read the puzzle. */
    notes?: Note[];
}

/** Fields that only another status has. They can be read before `status` is tested. */
type Without<Field extends string> = { [Name in Field]?: undefined };
type NotSolved = Without<"total" | "minimal" | "lowerBound" | "presses" | "amounts" | "moves" | "steps" | "afterwards">;
type NotUnsolvable = Without<"witness" | "fixes" | "refutation" | "why">;

/** There is an answer. */
export interface Solved<Total = Integer, Step = Move, Count = Total, Place = Position> extends Findings, NotUnsolvable, Without<"reason"> {
    status: "solved";
    /** The number of presses or moves, or what the moves cost. */
    total: Total;
    /** True only when it is proved that no answer is shorter. */
    minimal: boolean;
    /** No answer is shorter than this. */
    lowerBound: Total;
    /** One count for each switch or button. */
    presses?: Count[];
    /** With `turns` of `both` or `any`, one signed turn for each switch. */
    amounts?: number[];
    /** The moves in order, where order matters. */
    moves?: Step[];
    /** For pieces, Mora Jai boxes and text: each move in words, with the position after it. */
    steps?: (Stage & { position: Place })[];
    /** What the player must still do after the last move. */
    afterwards?: string;
}

/** It is proved that there is no answer. */
export interface Unsolvable extends Findings, NotSolved, Without<"reason"> {
    status: "unsolvable";
    /** One weight for each cell. No press changes the weighted sum, and the goal's differs. */
    witness?: number[];
    /** Each such change alone makes the board solvable. */
    fixes?: [cell: number, state: number][];
    /** Why a machine's targets cannot be reached. */
    refutation?: Refutation;
    /** Why there is no answer, in words. */
    why?: string;
}

/** The time or the memory ran out before any answer was found. */
export interface Stopped extends Findings, NotSolved, NotUnsolvable {
    status: "stopped";
    reason: Stop;
}

/** An answer whose solved form is sure to have these fields. */
type Having<Found extends Solved<Integer, unknown, Integer>, Field extends keyof Found> = (Found & Required<Pick<Found, Field>>) | Unsolvable | Stopped;

/** The answer to one puzzle, or to one part of a machine. */
export type Answer = Solved | Unsolvable | Stopped;
/** Only with `cycles` can the total of a board pass 2^53, and so be a string. */
export type LightsAnswer<Total extends Integer = number> = Having<Solved<Total, Press, number>, "presses">;
export type JoltageAnswer = Having<Solved<Integer, never>, "presses">;
export type HanoiAnswer = Having<Solved<number, Lift>, "moves">;
export type RiverAnswer = Having<Solved<number, Crossing>, "moves">;
export type PiecesAnswer = Having<Solved<number, PieceMove, number, string>, "moves" | "steps">;
export type MoraJaiAnswer = Having<Solved<number, TilePress, number, string>, "moves" | "steps">;
/** It lacks `steps` if there is no memory for them. */
export type CustomAnswer = Having<Solved<Integer, CustomMove, Integer, Exclude<Position, string>>, "moves">;

/** The outcome of each kind of request. */
export interface Outcomes {
    lights: LightsAnswer;
    machines: Machines;
    hanoi: HanoiAnswer;
    river: RiverAnswer;
    pieces: PiecesAnswer;
    "mora-jai": MoraJaiAnswer;
    custom: CustomAnswer;
    pack: Pack;
    generate: Generated;
    analyse: Analysis;
}

/** The switch to use next, from 0. Its `amount` is 1, -1 for backwards, or with `turns: "any"` the whole turn. */
export interface SwitchHint {
    switch: number;
    amount: number;
}

/** The hint for each kind of request that is one puzzle. */
export interface Hints {
    lights: SwitchHint;
    machines: SwitchHint;
    hanoi: Lift;
    river: Crossing;
    pieces: PieceMove;
    "mora-jai": TilePress;
    custom: CustomMove;
}

/** A request of one of these kinds. */
export type RequestOf<Kind extends Request["kind"]> = { kind: Kind } & Extract<Request, { kind: NoInfer<Kind> }>;
type WithCycles = LightsRequest & Required<Pick<Rules, "cycles">>;

/** Solves a request. It blocks for up to `timeLimit` seconds. Bad input throws an `InputError`. */
export function solve(request: WithCycles): LightsAnswer<Integer>;
export function solve<Kind extends Request["kind"]>(request: RequestOf<Kind>): Outcomes[Kind];

/** How to follow the work, and how to stop it. */
export interface SolveOptions {
    /** Stops the work. The promise is then rejected with the signal's reason. */
    signal?: AbortSignal;
    /** Is called several times a second while the work is long. */
    onProgress?(progress: Progress): void;
}

/** Like `solve`, but in a worker. It needs no `init`. */
export function solveAsync(request: WithCycles, options?: SolveOptions): Promise<LightsAnswer<Integer>>;
export function solveAsync<Kind extends Request["kind"]>(request: RequestOf<Kind>, options?: SolveOptions): Promise<Outcomes[Kind]>;

/**
 * A move that is legal now, and that begins a shortest answer. It is null if the puzzle is solved or
 * impossible, or if the time ran out before an answer was proved the shortest.
 */
export function hint<Kind extends keyof Hints>(request: RequestOf<Kind>): Hints[Kind] | null;

/** What is wrong with a request, or with one of its boards or machines. */
export interface Fault {
    /** A sentence for people, which any release may reword. */
    message: string;
    code: ErrorCode;
    /** The place in the text, from 1. */
    line: number;
    column: number;
}

/** What bad input throws. */
export class InputError extends Error {
    private constructor();
    code: ErrorCode;
    /** The place in the text, from 1. */
    line?: number;
    column?: number;
    /** If the input could be several puzzles, the ways to read it. */
    choices?: Choice[];
}

/** What is thrown in a browser before `init` has finished, or if a file of the module cannot be loaded. */
export class StartError extends Error {
    code: "not-started";
}

/** A puzzle as functions. */
export interface SearchPuzzle<State, Step> {
    start: State;
    /** The legal moves. */
    moves(state: State): Iterable<Step>;
    /** The state after a move. It must be a new one, and leave the old one as it is. */
    apply(state: State, move: Step): State;
    isSolved(state: State): boolean;
    /** States with equal keys are searched once. The default is the state's JSON. */
    key?(state: State): unknown;
}

/** `explored` is how many different states were seen. */
export type SearchResult<Step> =
    | { status: "solved"; moves: Step[]; explored: number }
    | { status: "unsolvable"; moves?: undefined; explored: number }
    | { status: "stopped"; moves?: undefined; explored: number; reason: Stop };

/** Finds a shortest list of moves, within `timeLimit` seconds. What the puzzle's functions throw comes out as it is. */
export function search<State, Step>(puzzle: SearchPuzzle<State, Step>, options?: Limited): SearchResult<Step>;
