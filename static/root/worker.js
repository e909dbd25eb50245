// Runs a solver off the page's thread. Each message about a job carries that job's id.

/** @param {unknown} error */
function crash(error) {
  postMessage({ crash: error instanceof Error ? error.message : String(error) });
}

/**
 * The pixels of an image at a size, or nothing if it cannot be decoded.
 * @param {{ file: Blob, width: number, height: number }} source
 * @returns {Promise<Uint8ClampedArray | undefined>}
 */
async function decode({ file, width, height }) {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) {
    return undefined;
  }
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (context) {
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, width, height);
  }
  image.close();
  return context?.getImageData(0, 0, width, height).data;
}

/** @returns {Promise<void>} */
async function start() {
  const program = self.name === "pictures" ? "pictures" : "solver";
  // The query holds the site's stamp, so that no cache can answer with another release.
  const wasm = fetch(`${program}_bg.wasm${location.search}`);
  const solver = await import(`./${program}.js${location.search}`);
  await solver.default({ module_or_path: wasm });

  addEventListener("message", async ({ data: { id, task, request, details } }) => {
    /** @type {(reply: Uint8Array) => void} */
    const report = (reply) => postMessage({ id, reply });
    /** @type {Record<string, () => Uint8Array | Promise<Uint8Array>>} */
    const tasks = {
      solve: () => solver._solveForPage(request, details, report),
      check: () => solver._checkForPage(request, details, report),
      see: async () => solver._seeForPage(await decode(request), request.width, request.height, details),
    };
    try {
      report(await tasks[task]());
    } catch (error) {
      // Bad input is a reply. After a throw, such as a trap, this worker is spent.
      crash(error);
    }
  });
  postMessage({ build: solver._build() });
}

start().catch(crash);
