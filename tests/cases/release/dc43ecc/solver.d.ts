/* tslint:disable */
/* eslint-disable */

/** What every request may have. */
export type Limited = Pick<Request, "timeLimit">;

/** A board's rows, or a flat list of its cells. `null` is a hole, or in a goal any state. */
export type Cells = readonly (readonly (number | null)[])[] | readonly (number | null)[];

/** The cells that each switch moves, from 0. `[cell, amount]` moves one by more than 1, or back. */
export type Wiring = readonly (readonly (number | readonly [number, number])[])[];

/** Solves a request. Bad input throws an `Error`, with `line` and `column` where they apply. */
export function solve(request: MachinesRequest): Machines;
export function solve(request: PackRequest): Pack;
export function solve(request: GenerateRequest): Generated;
export function solve(request: AnalyseRequest): Analysis;
export function solve(request: LightsRequest | HanoiRequest | RiverRequest): Answer;
export function solve(request: LightsRequest | MachinesRequest | HanoiRequest | RiverRequest): Answer | Machines;
export function solve(request: Request): Outcome;


/**
 * A board of lights.
 */
export interface LightsRequest {
    kind: "lights";
    /**
     * A game by name, such as `hammerwatch`. It fills in the fields that are not given.
     */
    preset?: string;
    /**
     * Rows of digits split by line ends or `/`, with `_` for a hole. Many other layouts are read
     * too, and so is a game ID of Simon Tatham's Flip.
     */
    board?: string | Cells;
    /**
     * The shape, as in `4x5` for 4 rows. Without a board, every cell starts at 1.
     */
    size?: string;
    /**
     * From 2, the default, to 255. A press adds 1, modulo this.
     */
    states?: number;
    /**
     * In place of `states`, each cell's own number of them, in reading order: `5,7,8,11`.
     */
    cycles?: string | readonly number[];
    /**
     * `plus` (the default), `cross`, `king`, `knight`, `row-column`, `hex`, or a centred stencil
     * such as `010/101/010`.
     */
    pattern?: string;
    /**
     * `none` (the default), `x`, `y` or `both`.
     */
    wrap?: "none" | "x" | "y" | "both";
    /**
     * In place of a pattern, the cells that each switch moves, from 0: `(0,2) (1,2:-1)`.
     */
    wiring?: string | Wiring;
    /**
     * In place of a pattern, a graph: `0-1 1-2 2>0`. A node moves itself and its neighbours, and
     * `>` is one way.
     */
    edges?: string | readonly (readonly number[])[];
    /**
     * `off` (the default), `on`, `same`, a state as in `all:3`, or a board, in which `?` may end
     * in any state.
     */
    goal?: string | Cells;
    /**
     * `free` (the default), `lit-only`, `alternate`, `alternate-unlit` or `bounded`.
     */
    rule?: "free" | "lit-only" | "alternate" | "alternate-unlit" | "bounded";
    /**
     * `forward` (the default); `both`, if a press may go either way; or `any`, if one move turns a
     * switch by any amount.
     */
    turns?: "forward" | "both" | "any";
    /**
     * The switches that cannot be pressed, from 0: `0,4`. Their cells still change.
     */
    locked?: string | readonly number[];
    /**
     * The cells that may end in any state, from 0: `2,5`. Unlike `?`, it goes with any goal.
     */
    ignored?: string | readonly number[];
    /**
     * The board's symbols from state 0 up, such as `XO`.
     */
    symbols?: string;
    /**
     * Takes the first solution instead of the shortest.
     */
    any?: boolean;
    /**
     * Seconds for the whole request. The default is 10.
     */
    timeLimit?: number;
}

/**
 * A board that was made to order, with a shortest answer, proved.
 */
export interface Level {
    board: string;
    /**
     * The same board, row by row.
     */
    cells: (number | null)[][];
    answer: Answer;
}

/**
 * A list of Advent of Code machines.
 */
export interface MachinesRequest {
    kind: "machines";
    /**
     * One machine a line: `[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}`.
     */
    text: string;
    /**
     * `auto` (the default), `parity` or `lattice`.
     */
    method?: "auto" | "parity" | "lattice";
    /**
     * Seconds for the whole request. The default is 10.
     */
    timeLimit?: number;
}

/**
 * A set of rules, to learn how many boards can be solved under them, and how hard those get.
 */
export interface AnalyseRequest {
    kind: "analyse";
    /**
     * A game by name, such as `hammerwatch`. It fills in the fields that are not given.
     */
    preset?: string;
    /**
     * Any board, for its shape and its holes.
     */
    board?: string | Cells;
    /**
     * The shape, as in `4x5` for 4 rows. Without a board, every cell starts at 1.
     */
    size?: string;
    /**
     * From 2, the default, to 255. A press adds 1, modulo this.
     */
    states?: number;
    /**
     * In place of `states`, each cell's own number of them, in reading order: `5,7,8,11`.
     */
    cycles?: string | readonly number[];
    /**
     * `plus` (the default), `cross`, `king`, `knight`, `row-column`, `hex`, or a centred stencil
     * such as `010/101/010`.
     */
    pattern?: string;
    /**
     * `none` (the default), `x`, `y` or `both`.
     */
    wrap?: "none" | "x" | "y" | "both";
    /**
     * In place of a pattern, the cells that each switch moves, from 0: `(0,2) (1,2:-1)`.
     */
    wiring?: string | Wiring;
    /**
     * In place of a pattern, a graph: `0-1 1-2 2>0`. A node moves itself and its neighbours, and
     * `>` is one way.
     */
    edges?: string | readonly (readonly number[])[];
    /**
     * `off` (the default), `on`, `same`, a state as in `all:3`, or a board, in which `?` may end
     * in any state.
     */
    goal?: string | Cells;
    /**
     * `free` (the default), `lit-only`, `alternate`, `alternate-unlit` or `bounded`.
     */
    rule?: "free" | "lit-only" | "alternate" | "alternate-unlit" | "bounded";
    /**
     * `forward` (the default); `both`, if a press may go either way; or `any`, if one move turns a
     * switch by any amount.
     */
    turns?: "forward" | "both" | "any";
    /**
     * The switches that cannot be pressed, from 0: `0,4`. Their cells still change.
     */
    locked?: string | readonly number[];
    /**
     * The cells that may end in any state, from 0: `2,5`. Unlike `?`, it goes with any goal.
     */
    ignored?: string | readonly number[];
    /**
     * The board's symbols from state 0 up, such as `XO`.
     */
    symbols?: string;
    /**
     * Seconds for the whole request. The default is 10.
     */
    timeLimit?: number;
}

/**
 * An earlier board of a pack that is the same puzzle.
 */
export interface Repeat {
    /**
     * Its place among the boards, from 0.
     */
    index: number;
    /**
     * Where it starts.
     */
    line: number;
    /**
     * False if it is only the same by a symmetry of the rules, such as a turn or a mirror.
     */
    exact: boolean;
}

/**
 * An integer that JavaScript reads exactly: a number up to 2^53 - 1, and a decimal string above.
 */
export type Integer = number | string;

/**
 * Boards that were made to order.
 */
export interface Generated {
    /**
     * All different, with the easiest first.
     */
    boards: Level[];
    /**
     * Why they are fewer than were asked for, if they are.
     */
    reason?: Shortage;
    /**
     * What had to be decided to read the rules.
     */
    notes?: Note[];
}

/**
 * How solving ended.
 */
export type Status = "solved" | "unsolvable" | "stopped";

/**
 * Knights and pages who cross a river.
 */
export interface RiverRequest {
    kind: "river";
    /**
     * How many knights there are, each with his page.
     */
    pairs: number;
    /**
     * How many the boat holds. The default is 2.
     */
    boat?: number;
    /**
     * Seconds for the whole request. The default is 10.
     */
    timeLimit?: number;
}

/**
 * Many boards under one set of rules.
 */
export interface PackRequest {
    kind: "pack";
    /**
     * A game by name, such as `hammerwatch`. It fills in the fields that are not given.
     */
    preset?: string;
    /**
     * Any board, for the shape and the holes that all have.
     */
    board?: string | Cells;
    /**
     * The shape, as in `4x5` for 4 rows. Without a board, every cell starts at 1.
     */
    size?: string;
    /**
     * From 2, the default, to 255. A press adds 1, modulo this.
     */
    states?: number;
    /**
     * In place of `states`, each cell's own number of them, in reading order: `5,7,8,11`.
     */
    cycles?: string | readonly number[];
    /**
     * `plus` (the default), `cross`, `king`, `knight`, `row-column`, `hex`, or a centred stencil
     * such as `010/101/010`.
     */
    pattern?: string;
    /**
     * `none` (the default), `x`, `y` or `both`.
     */
    wrap?: "none" | "x" | "y" | "both";
    /**
     * In place of a pattern, the cells that each switch moves, from 0: `(0,2) (1,2:-1)`.
     */
    wiring?: string | Wiring;
    /**
     * In place of a pattern, a graph: `0-1 1-2 2>0`. A node moves itself and its neighbours, and
     * `>` is one way.
     */
    edges?: string | readonly (readonly number[])[];
    /**
     * `off` (the default), `on`, `same`, a state as in `all:3`, or a board, in which `?` may end
     * in any state.
     */
    goal?: string | Cells;
    /**
     * `free` (the default), `lit-only`, `alternate`, `alternate-unlit` or `bounded`.
     */
    rule?: "free" | "lit-only" | "alternate" | "alternate-unlit" | "bounded";
    /**
     * `forward` (the default); `both`, if a press may go either way; or `any`, if one move turns a
     * switch by any amount.
     */
    turns?: "forward" | "both" | "any";
    /**
     * The switches that cannot be pressed, from 0: `0,4`. Their cells still change.
     */
    locked?: string | readonly number[];
    /**
     * The cells that may end in any state, from 0: `2,5`. Unlike `?`, it goes with any goal.
     */
    ignored?: string | readonly number[];
    /**
     * The board's symbols from state 0 up, such as `XO`.
     */
    symbols?: string;
    /**
     * The boards: with blank lines or titles between them, one a line, as a JSON array, as a
     * contest's input, or as hex masks with a size.
     */
    text?: string | readonly (string | Cells | { name?: string | null; board: string | Cells })[];
    /**
     * Takes the first solution of each board instead of the shortest.
     */
    any?: boolean;
    /**
     * Seconds for the whole request. The default is 10.
     */
    timeLimit?: number;
}

/**
 * New boards that need a given number of presses.
 */
export interface GenerateRequest {
    kind: "generate";
    /**
     * A game by name, such as `hammerwatch`. It fills in the fields that are not given.
     */
    preset?: string;
    /**
     * Any board, for its shape and its holes.
     */
    board?: string | Cells;
    /**
     * The shape, as in `4x5` for 4 rows. Without a board, every cell starts at 1.
     */
    size?: string;
    /**
     * From 2, the default, to 255. A press adds 1, modulo this.
     */
    states?: number;
    /**
     * In place of `states`, each cell's own number of them, in reading order: `5,7,8,11`.
     */
    cycles?: string | readonly number[];
    /**
     * `plus` (the default), `cross`, `king`, `knight`, `row-column`, `hex`, or a centred stencil
     * such as `010/101/010`.
     */
    pattern?: string;
    /**
     * `none` (the default), `x`, `y` or `both`.
     */
    wrap?: "none" | "x" | "y" | "both";
    /**
     * In place of a pattern, the cells that each switch moves, from 0: `(0,2) (1,2:-1)`.
     */
    wiring?: string | Wiring;
    /**
     * In place of a pattern, a graph: `0-1 1-2 2>0`. A node moves itself and its neighbours, and
     * `>` is one way.
     */
    edges?: string | readonly (readonly number[])[];
    /**
     * `off` (the default), `on`, `same`, a state as in `all:3`, or a board, in which `?` may end
     * in any state.
     */
    goal?: string | Cells;
    /**
     * `free` (the default), `lit-only`, `alternate`, `alternate-unlit` or `bounded`.
     */
    rule?: "free" | "lit-only" | "alternate" | "alternate-unlit" | "bounded";
    /**
     * `forward` (the default); `both`, if a press may go either way; or `any`, if one move turns a
     * switch by any amount.
     */
    turns?: "forward" | "both" | "any";
    /**
     * The switches that cannot be pressed, from 0: `0,4`. Their cells still change.
     */
    locked?: string | readonly number[];
    /**
     * The cells that may end in any state, from 0: `2,5`. Unlike `?`, it goes with any goal.
     */
    ignored?: string | readonly number[];
    /**
     * The board's symbols from state 0 up, such as `XO`.
     */
    symbols?: string;
    /**
     * The fewest presses of each board: a number, a range such as `3-14`, or `easy`, `medium`
     * (the default) or `hard`.
     */
    fewest?: string;
    /**
     * How many boards. The default is 1.
     */
    count?: number;
    /**
     * Another number gives other boards. The default is 0.
     */
    seed?: number;
    /**
     * Takes only boards that have one shortest answer.
     */
    unique?: boolean;
    /**
     * Seconds for the whole request. The default is 10.
     */
    timeLimit?: number;
}

/**
 * One board of a pack. It has either an `answer` or an `error`.
 */
export interface PackBoard {
    /**
     * Where its cells start, from 1.
     */
    line: number;
    name: string | null;
    /**
     * Null if it could not be read, or the work was stopped before it.
     */
    board: string | null;
    /**
     * The same board, row by row.
     */
    cells: (number | null)[][] | null;
    /**
     * The game ID of Flip that it was given as, which holds its own wiring.
     */
    gameId?: string;
    answer?: Answer;
    error?: { message: string; line: number; column: number };
    repeats?: Repeat;
}

/**
 * One machine of a list. It has either an `error`, or both parts with null for one left out.
 */
export interface MachineLine {
    /**
     * Where it starts, from 1.
     */
    line: number;
    /**
     * The last line of a machine that was wrapped.
     */
    joinedTo?: number;
    lights?: Answer | null;
    joltage?: Answer | null;
    error?: { message: string; line: number; column: number };
}

/**
 * One move of a puzzle in which order matters.
 */
export type Move = [number, number] | { knights: number[]; pages: number[] };

/**
 * Something that a reader decided or left out, which the person should be able to check.
 */
export interface Note {
    /**
     * What it is about, for programs.
     */
    kind: NoteKind;
    /**
     * A sentence, for people.
     */
    message: string;
}

/**
 * The Tower of Hanoi.
 */
export interface HanoiRequest {
    kind: "hanoi";
    /**
     * How many discs there are.
     */
    discs?: number;
    /**
     * From 3, the default, to 5.
     */
    pegs?: number;
    /**
     * Each disc's peg from 0, smallest disc first: `0021`.
     */
    start?: string;
    /**
     * Where the discs must end, written like `start`. By default, all are on the last peg.
     */
    goal?: string;
    /**
     * Seconds for the whole request. The default is 10.
     */
    timeLimit?: number;
}

/**
 * The answer to one puzzle, or to one part of a machine.
 */
export interface Answer {
    status: Status;
    /**
     * The number of presses or moves.
     */
    total?: Integer;
    /**
     * True only when it is proved that no answer is shorter.
     */
    minimal?: boolean;
    /**
     * No answer is shorter than this.
     */
    lowerBound?: Integer;
    /**
     * One count for each switch or button.
     */
    presses?: Integer[];
    /**
     * With `turns` of `both` or `any`, one signed turn for each switch.
     */
    amounts?: number[];
    /**
     * One weight for each cell. No press changes the weighted sum, and the goal's differs.
     */
    witness?: number[];
    /**
     * `[cell, state]`: each such change alone makes the board solvable.
     */
    fixes?: [number, number][];
    /**
     * Why a machine's targets cannot be reached.
     */
    refutation?: Refutation;
    /**
     * `[switch, 1 or -1]` for lights, `[from, to]` for Hanoi, or who crosses a river.
     */
    moves?: Move[];
    /**
     * How many positions a search saw.
     */
    explored?: number;
    /**
     * Why it stopped without an answer.
     */
    reason?: Stop;
    /**
     * With two states, a solvable board has two to this power solutions.
     */
    nullity?: number;
    method?: Method;
    /**
     * What had to be decided, or was left out, to read the puzzle.
     */
    notes?: Note[];
}

/**
 * The answers for a list of machines. A total is null unless every line has an answer for it.
 */
export interface Machines {
    machines: MachineLine[];
    lightsTotal: Integer | null;
    joltageTotal: Integer | null;
    /**
     * Lines of text, such as titles, that held no machine.
     */
    skipped: number;
    /**
     * What had to be decided, or was left out, to read the list.
     */
    notes?: Note[];
}

/**
 * The answers for a pack of boards.
 */
export interface Pack {
    /**
     * In the order of the text.
     */
    boards: PackBoard[];
    /**
     * What had to be decided, or was left out, to read the pack.
     */
    notes?: Note[];
}

/**
 * The engine that solved a machine's joltage.
 */
export type Method = "parity" | "lattice";

/**
 * The hardest position that was found.
 */
export interface Hardest {
    /**
     * Its fewest presses, proved.
     */
    total: Integer;
    /**
     * Whether it is proved that no position needs more.
     */
    proved: boolean;
    /**
     * No position needs more than this.
     */
    upperBound: Integer | null;
    board: string;
    /**
     * The same board, row by row.
     */
    cells: (number | null)[][];
}

/**
 * What a note is about.
 */
export type NoteKind = "symbols" | "skipped" | "shape" | "cut";

/**
 * What a request comes to. It holds no timings, so a finished request always gives the same one.
 */
export type Outcome = Answer | Machines | Pack | Generated | Analysis;

/**
 * What a set of rules allows. Whatever is given is proved, and what is out of reach is null.
 */
export interface Analysis {
    positions: Integer;
    solvable: Integer | null;
    /**
     * Where order matters and `solvable` is null, how many could be solved if it did not.
     */
    solvableAtMost?: Integer;
    /**
     * Presses that change nothing, written like boards. Their sums are all the ways to do that.
     */
    quiet: string[] | null;
    /**
     * The same, as one count for each switch.
     */
    quietPresses: number[][] | null;
    hardest: Hardest | null;
    /**
     * How many positions need exactly 0 presses, 1 press, and so on.
     */
    counts: Integer[] | null;
    /**
     * Why the work was cut short.
     */
    reason?: Stop;
    notes?: Note[];
}

/**
 * What to solve. In JSON, an object with a `kind` and that kind's fields.
 */
export type Request = LightsRequest | MachinesRequest | HanoiRequest | RiverRequest | PackRequest | GenerateRequest | AnalyseRequest;

/**
 * Why a solver gave up.
 */
export type Stop = "time" | "memory" | "cancelled";

/**
 * Why fewer boards were made than were asked for.
 */
export type Shortage = "exhausted" | "time" | "memory" | "cancelled";

/**
 * With a modulus, each button's weights sum to a multiple of it, and the weighted targets do not.
 * With modulus 0, no button's sum is negative, and the weighted targets are.
 */
export interface Refutation {
    /**
     * One for each counter.
     */
    weights: Integer[];
    modulus: Integer;
}


export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly main: (a: number, b: number) => number;
    readonly _build: () => [number, number];
    readonly _checkForPage: (a: any, b: number, c: number, d: any) => [number, number];
    readonly _countForPage: (a: any) => [number, number];
    readonly _readForPage: (a: any) => [number, number];
    readonly _solveForPage: (a: any, b: any) => [number, number];
    readonly solve: (a: any) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
