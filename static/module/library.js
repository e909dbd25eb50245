// The module's public functions. The build appends this file to the bindings of the wasm, so that
// `solver.js` is one script, which is also its own worker.

/* global wasm, wasmModule, initSync, __wbg_init, _solve, _hint, _search */

const WORKER_NAME = "lamplighter.solveAsync";
/** More calls of `solveAsync` than this wait for their turn. */
const MOST_THREADS = Math.max(4, globalThis.navigator?.hardwareConcurrency ?? 0);
/** A worker waits so long for another request. Then it ends, since wasm never gives memory back. */
const SPARE_MILLISECONDS = 2000;
/** A cell is at most this deep: in a row of a board of a level of the text of a request. */
const DEEPEST = 5;

/**
 * A module of Node's, or nothing in a browser. A bundler would try to follow an import.
 * @param {string} name
 * @returns {any}
 */
const builtin = (name) => /** @type {any} */ (globalThis).process?.getBuiltinModule?.(name);
const nodeThreads = builtin("node:worker_threads");

/**
 * Before version 8, Vite's development server moves this script into its cache, away from its files.
 * @param {URL} url
 * @returns {URL}
 */
const inThePackage = (url) => new URL(url.href.replace("/.vite/deps/", "/lamplighter/"));
const wasmUrl = () => inThePackage(new URL("./solver_bg.wasm", import.meta.url));

export class InputError extends Error {
  /** @param {{ message: string }} refusal */
  constructor({ message, ...details }) {
    super(message);
    Object.assign(this, details);
  }
}
InputError.prototype.name = "InputError";

export class StartError extends Error {
  code = "not-started";
}
StartError.prototype.name = "StartError";

/**
 * Starts the wasm from its file, where there is a file system.
 * @returns {boolean} Whether it is running.
 */
function startFromFile() {
  if (wasm === undefined && nodeThreads && import.meta.url?.startsWith("file:")) {
    initSync({ module: builtin("node:fs").readFileSync(wasmUrl()) });
  }
  return wasm !== undefined;
}

/** @returns {void} */
function ensureStarted() {
  if (!startFromFile()) {
    throw new StartError('Lamplighter has not been started. In a browser, import init from "lamplighter", and await init() before the first call.');
  }
}

/**
 * @param {unknown} [source] Where the wasm is, if it is not beside this script.
 * @returns {Promise<unknown>}
 */
export default async function init(source) {
  if (source === undefined && startFromFile()) {
    return wasm;
  }
  try {
    return await __wbg_init(source ?? { module_or_path: wasmUrl() });
  } catch (cause) {
    throw new StartError(`Lamplighter could not load solver_bg.wasm: ${cause}`, { cause });
  }
}

/**
 * A copy of a request that the wasm can read and a worker can be sent: without the proxies of a
 * framework, and with arrays for typed arrays. A row of bytes stays, since it enters in one piece.
 * @param {unknown} value
 * @param {unknown[]} [outer] What it is inside.
 * @returns {unknown}
 */
function asData(value, outer = []) {
  if (typeof value === "function" || typeof value === "symbol") {
    // Neither can be sent. A Set can, and is refused in the same words.
    return new Set();
  }
  if (typeof value !== "object" || value === null || outer.length >= DEEPEST || outer.includes(value)) {
    return value;
  }
  if (ArrayBuffer.isView(value)) {
    return value instanceof Uint8Array && outer.length > 1 ? value : Array.from(/** @type {Int32Array} */ (value));
  }
  const within = [...outer, value];
  if (Array.isArray(value)) {
    const items = Array.from(value);
    return items.every((item) => typeof item === "number") ? items : items.map((item) => asData(item, within));
  }
  return Symbol.iterator in value ? value : Object.fromEntries(Object.entries(value).map(([name, item]) => [name, asData(item, within)]));
}

/**
 * @param {any} reply What the wasm gave.
 * @returns {unknown}
 */
function unlessRefused(reply) {
  if (reply?.refusal) {
    throw new InputError(reply.refusal);
  }
  return reply;
}

/**
 * @param {unknown} request
 * @returns {unknown}
 */
export function solve(request) {
  ensureStarted();
  return unlessRefused(_solve(asData(request)));
}

/**
 * @param {unknown} request
 * @returns {unknown}
 */
export function hint(request) {
  ensureStarted();
  return unlessRefused(_hint(asData(request)));
}

/**
 * @param {unknown} puzzle
 * @param {unknown} [options]
 * @returns {unknown}
 */
export function search(puzzle, options) {
  ensureStarted();
  return _search(puzzle, options);
}

/** A worker that solves one request at a time, in a browser or in Node. */
class Thread {
  /** Those that wait for another request, with the timer that ends each. @type {Map<Thread, any>} */
  static #spare = new Map();
  /** @type {any} */
  #worker;
  /** @type {(message: Message) => void} */
  #receive = () => {};

  constructor() {
    const script = inThePackage(new URL("./solver.js", import.meta.url));
    if (nodeThreads) {
      // Flags such as --input-type are for the program, and would stop a worker.
      this.#worker = new nodeThreads.Worker(script, { workerData: WORKER_NAME, execArgv: [] })
        .on("message", (/** @type {Message} */ message) => this.#receive(message))
        .on("error", (/** @type {Error} */ crash) => this.#receive({ crash }));
    } else {
      const worker = (this.#worker = new Worker(script, { type: "module", name: WORKER_NAME }));
      worker.onmessage = ({ data }) => this.#receive(data);
      worker.onerror = (event) => {
        event.preventDefault();
        this.#receive({ crash: event.message ? new Error(event.message) : new StartError(`Lamplighter could not load ${script} as a worker.`) });
      };
    }
  }

  /** @returns {Thread} A spare one, or else a new one. */
  static take() {
    const [thread = new Thread()] = Thread.#spare.keys();
    clearTimeout(Thread.#spare.get(thread));
    Thread.#spare.delete(thread);
    thread.#worker.ref?.();
    return thread;
  }

  /**
   * @param {unknown} request
   * @param {((progress: unknown) => void) | undefined} onProgress If it throws, so does this.
   * @returns {Promise<unknown>}
   */
  solve(request, onProgress) {
    return new Promise((resolve, reject) => {
      this.#receive = ({ progress, reply, crash }) => {
        try {
          if (progress) {
            onProgress?.(progress);
          } else if (crash) {
            reject(crash);
          } else {
            resolve(reply);
          }
        } catch (error) {
          reject(error);
        }
      };
      this.#worker.postMessage({ module: wasmModule, request });
    });
  }

  /** Keeps it for a while, without keeping the process alive. @returns {void} */
  release() {
    /** @type {any} */
    const timer = setTimeout(() => this.stop(), SPARE_MILLISECONDS);
    timer.unref?.();
    this.#worker.unref?.();
    Thread.#spare.set(this, timer);
  }

  /** @returns {void} */
  stop() {
    Thread.#spare.delete(this);
    this.#receive = () => {};
    this.#worker.terminate();
  }
}

let turnsTaken = 0;
/** What wakes each call that waits for its turn, oldest first. @type {Set<() => void>} */
const waitingForTurn = new Set();

/**
 * Waits until a worker may be used. `unlessAborted` would not do: it could reject after the turn was given, and lose it.
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<void>}
 */
async function takeTurn(signal) {
  signal?.throwIfAborted();
  if (turnsTaken < MOST_THREADS) {
    turnsTaken += 1;
    return;
  }
  await new Promise((resolve, reject) => {
    const leave = () => {
      waitingForTurn.delete(wake);
      reject(signal?.reason);
    };
    const wake = () => {
      waitingForTurn.delete(wake);
      signal?.removeEventListener("abort", leave);
      resolve(undefined);
    };
    waitingForTurn.add(wake);
    signal?.addEventListener("abort", leave, { once: true });
  });
}

/** @returns {void} */
function passTurnOn() {
  const [wake] = waitingForTurn;
  if (wake) {
    wake();
  } else {
    turnsTaken -= 1;
  }
}

/**
 * @template T
 * @param {AbortSignal | undefined} signal
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
function unlessAborted(signal, work) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort, { once: true });
    work().finally(() => signal?.removeEventListener("abort", abort)).then(resolve, reject);
  });
}

/**
 * @param {unknown} request
 * @param {{ signal?: AbortSignal, onProgress?: (progress: unknown) => void }} [options]
 * @returns {Promise<unknown>}
 */
export async function solveAsync(request, { signal, onProgress } = {}) {
  const data = asData(request);
  await unlessAborted(signal, init);
  await takeTurn(signal);
  /** @type {Thread | undefined} */
  let thread;
  try {
    thread = Thread.take();
    const reply = await unlessAborted(signal, thread.solve.bind(thread, data, onProgress));
    thread.release();
    thread = undefined;
    return unlessRefused(reply);
  } finally {
    thread?.stop();
    passTurnOn();
  }
}

/**
 * The worker's side. It is sent the compiled wasm, so it need not know where that file is.
 * @param {{ postMessage(message: Message): void, onmessage: ((event: MessageEvent) => void) | null }} port
 * @returns {void}
 */
function serve(port) {
  port.onmessage = ({ data: { module, request } }) => {
    initSync({ module });
    port.postMessage({ reply: _solve(request, (progress) => port.postMessage({ progress })) });
  };
}

if (nodeThreads?.workerData === WORKER_NAME) {
  serve(nodeThreads.parentPort);
} else if ("DedicatedWorkerGlobalScope" in globalThis && self.name === WORKER_NAME) {
  serve(globalThis);
}
