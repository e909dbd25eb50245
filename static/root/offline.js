// The service worker. Each release registers it under a new URL, which names that release's
// files, so each has a whole cache of its own and no page meets the solver of another.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const query = new URLSearchParams(location.search);
// Several copies of the site may share an origin.
const family = `lamplighter ${worker.registration.scope} `;
const name = family + query.get("build");
const programs = ["solver", "pictures"];
const workers = ["worker.js", ...programs.flatMap((program) => [`${program}.js`, `${program}_bg.wasm`])];
const loaded = ["boot.js", "language.js", "styles.css"];
const stamp = `?build=${query.get("build")}`;
/** Files whose URLs change with their content. */
const stamped = [...query.getAll("file"), ...[...loaded, ...workers].map((file) => file + stamp)];
/** The pages without a language in their path, and those of the language in use. */
const folders = new Set(["", query.get("folder") ?? ""]);
const unstamped = ["./", "shared.js", "icon.svg", "icon-192.png", "manifest.webmanifest", `${query.get("folder") ?? ""}help.html`];
const SLOW_MILLISECONDS = 3000;

/** @typedef {{ build: string, pages: string[], hashes: Record<string, string | undefined> }} Release */

/** A file is of another release. An upload is under way, and the next visit tries again. */
class Outdated extends Error {}

/**
 * A page holds the stamp. Other files are known by their hashes, unless their names hold one.
 * @param {string} file
 * @param {Blob} body
 * @param {Release} release
 * @returns {Promise<boolean>}
 */
async function isOfThisRelease(file, body, { hashes }) {
  const [path] = file.split("?");
  if (/(\/|\.html)$/.test(path)) {
    return (await body.text()).includes(stamp);
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return !hashes[path] || hashes[path] === Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * After a visit during an upload, the browser's own cache may have an old file under its new address.
 * The second try replaces that too.
 * @param {Cache} cache
 * @param {string} file
 * @param {Release} release
 * @returns {Promise<void>}
 */
async function store(cache, file, release) {
  const stored = await cache.match(file, { ignoreVary: true });
  if (stored && (await isOfThisRelease(file, await stored.blob(), release))) {
    return;
  }
  for (const mode of /** @type {RequestCache[]} */ (["default", "reload"])) {
    const response = await fetch(file, { cache: mode });
    const body = await response.blob();
    if (response.ok && (await isOfThisRelease(file, body, release))) {
      // A response that was redirected cannot answer a navigation, but a copy of it can.
      return cache.put(file, new Response(body, { headers: { "content-type": response.headers.get("content-type") ?? "" } }));
    }
    if (mode === "reload") {
      throw response.ok ? new Outdated(file) : new Error(`${file}: ${response.status}`);
    }
  }
}

/**
 * Another language installs the same release again, which then adds only what its cache lacks.
 * @returns {Promise<void>}
 */
async function install() {
  /** @type {Release} */
  const release = await (await fetch("release.json", { cache: "reload" })).json();
  if (release.build !== query.get("build")) {
    throw new Outdated("release.json");
  }
  const cache = await caches.open(name);
  await Promise.all([...stamped, ...unstamped].map((file) => store(cache, file, release)));
  // The home page can solve every puzzle, so a page that fails to come is no reason to give up.
  const pages = [...folders].flatMap((folder) => ["", ...release.pages].map((topic) => folder + topic)).filter(Boolean);
  for (const result of await Promise.allSettled(pages.map((page) => store(cache, page, release)))) {
    if (result.status === "rejected" && result.reason instanceof Outdated) {
      throw result.reason;
    }
  }
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const older = (await caches.keys()).filter((key) => key.startsWith(family) && key !== name);
  await Promise.all(older.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/**
 * Stamped files come from the cache. For the rest the network goes first, to bring new releases.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const url = new URL(request.url);
  // Some hosts lead from `help.html` to `help`.
  const page = url.origin + url.pathname.replace(/index\.html$/, "").replace(/\/help$/, "/help.html");
  const key = request.mode === "navigate" ? page : request;
  const stored = await caches.match(key, { cacheName: name, ignoreVary: true });
  if (!stored) {
    return fetch(request);
  }
  if (url.search === stamp || stamped.some((file) => new URL(file, location.href).href === request.url)) {
    return stored;
  }
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status >= 400 ? stored : response),
    () => stored,
  );
  /** @type {Promise<Response>} */
  const slow = new Promise((resolve) => setTimeout(resolve, SLOW_MILLISECONDS, stored));
  return Promise.race([fresh, slow]);
}

/**
 * Keeps a picture from the phone's share sheet until `shared.js` takes it. No server sees it.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function receive(request) {
  const picture = (await request.formData()).get("picture");
  await (await caches.open("lamplighter inbox")).put("shared", new Response(picture));
  return Response.redirect("./?shared", 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "POST" && event.request.url === `${worker.registration.scope}share`) {
    event.respondWith(receive(event.request));
  } else if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) {
    event.respondWith(respond(event.request));
  }
});
