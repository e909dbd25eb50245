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

/**
 * Another language installs the same release again, which then adds only what its cache lacks.
 * @returns {Promise<void>}
 */
async function install() {
  const cache = await caches.open(name);
  /** @type {string[]} */
  const topics = await (await fetch(`pages.json${stamp}`)).json();
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  /** @param {string[]} files @param {RequestCache} mode */
  const lacking = (files, mode) => files.map((file) => new Request(file, { cache: mode })).filter(({ url }) => !stored.has(url));
  await cache.addAll([...lacking(stamped, "default"), ...lacking(unstamped, "no-cache")]);
  // The home page can solve every puzzle, so a page that fails to come is no reason to give up.
  const pages = [...folders].flatMap((folder) => ["", ...topics].map((topic) => folder + topic)).filter(Boolean);
  await Promise.allSettled(lacking(pages, "no-cache").map((page) => cache.add(page)));
  const home = await (await cache.match("./"))?.text();
  if (!home?.includes(stamp)) {
    await caches.delete(name);
    throw new Error("The site changed while it was being stored.");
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
  const key = request.mode === "navigate" ? url.origin + url.pathname.replace(/index\.html$/, "") : request;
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
