// What `library.js` uses of the bindings that wasm-bindgen writes, for the type checker alone.

declare const wasm: object | undefined;
declare const wasmModule: WebAssembly.Module | undefined;
declare function initSync(source: { module: BufferSource | WebAssembly.Module }): object;
declare function __wbg_init(source: unknown): Promise<object>;
declare function _solve(request: unknown, onProgress?: (progress: object) => void): unknown;
declare function _hint(request: unknown): unknown;
declare function _search(puzzle: unknown, options: unknown): unknown;

/** What a worker sends: one of these. */
interface Message {
    progress?: object;
    reply?: unknown;
    crash?: Error;
}
