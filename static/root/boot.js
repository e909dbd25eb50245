// Loads the page's wasm and its language, and says so plainly if it cannot. The app then starts the
// solver. After its first answer, the site is made to work offline.

/** @typedef {import("./language.js").Language} Language */
/** @typedef {import("./language.js").Words} Words */

/**
 * What the app is started with. `src/ui/browser/host.rs` is the other side.
 * @typedef {object} Host
 * @property {() => string} topic The folder of the puzzle whose page this is, or nothing.
 * @property {string[]} tags
 * @property {(tag: string) => string} nameOf
 * @property {() => Words} words
 * @property {(tag: string) => Promise<void>} choose Changes the language, and remembers it.
 * @property {() => string} help
 * @property {(title: string, description: string) => void} describe
 * @property {(folder: string) => string} address A page's, without any language or tracker.
 * @property {(name: string) => Worker} worker
 */

/** @type {{ build: string, glue: string, wasm: string, topic: string, languages: Language[] }} */
const site = JSON.parse(document.getElementById("boot")?.dataset.site ?? "");
const root = new URL(".", import.meta.url);
const stamp = `?build=${site.build}`;
const LOOK_MILLISECONDS = 500;
/** A module whose one function type gives a vector. */
const VECTOR_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

/** @type {typeof import("./language.js")} */
let language;
/** @type {Words} */
let words;
/** Counts the changes of language, so that a slow one cannot undo a later one. */
let changes = 0;

/** Shows the name of the link's game in the frame. */
function nameThePuzzle() {
  const [route, query] = location.hash.split("?");
  const fields = new URLSearchParams(query);
  const linked = route.replace(/[#/]/g, "");
  const kind = linked || (site.topic ? "" : "lights");
  const ofTheLink = kind === "lights" ? `games/${fields.get("preset")}/` : `${kind}/`;
  const entry = document.querySelector(`[data-topic="${CSS.escape(kind ? ofTheLink : site.topic)}"]`);
  if (entry?.firstChild) {
    document.getElementById("puzzle")?.replaceChildren(entry.firstChild.cloneNode(true));
  }
}

/** @returns {Promise<void>} */
async function loadFirstWords() {
  words = await language.loadAny([...new Set([language.choose(site.languages), language.usual(site.languages), ...site.languages])]);
  for (const element of document.querySelectorAll("[data-say]")) {
    const [group, name] = element.getAttribute("data-say")?.split(" ") ?? [];
    element.textContent = words.template(group, name) ?? element.textContent;
    element.setAttribute("lang", words.tag);
  }
}

/**
 * @param {Language} wanted
 * @param {(tag: string) => void} store
 * @returns {Promise<void>}
 */
async function change(wanted, store) {
  const number = ++changes;
  const loaded = await language.load(wanted);
  if (number === changes) {
    words = loaded;
    store(words.tag);
    document.documentElement.lang = words.tag;
    dispatchEvent(new Event("lamplighter-language"));
    keepOffline();
  }
}

/**
 * Back may lead to a puzzle's page other than the one that was loaded, so the address goes first.
 * @returns {string}
 */
function topic() {
  const path = location.pathname.slice(root.pathname.length).replace(/index\.html$/, "");
  const prefix = site.languages.find(({ folder }) => folder && path.startsWith(folder))?.folder ?? "";
  return path.slice(prefix.length) || site.topic;
}

/** @returns {Host} */
function host() {
  /** @param {string} wanted */
  const withTag = (wanted) => site.languages.find(({ tag }) => tag === wanted) ?? site.languages[0];
  // Some hosts serve no folder without it.
  const fileName = location.pathname.endsWith("/index.html") ? "index.html" : "";
  return {
    topic,
    tags: site.languages.map(({ tag }) => tag),
    nameOf: (tag) => withTag(tag).name,
    words: () => words,
    choose: (tag) => change(withTag(tag), language.remember),
    help: () => `${root}${words.folder}help.html`,
    describe(title, description) {
      document.title = title;
      document.querySelector("meta[name=description]")?.setAttribute("content", description);
    },
    address: (folder) => new URL(folder + fileName, root).href,
    worker: (name) => new Worker(new URL(`worker.js${stamp}`, root), { type: "module", name }),
  };
}

/**
 * A link that is opened in this tab may ask for another language.
 * @param {string} address
 */
function followLanguage(address) {
  const asked = language.askedFor(site.languages, { hash: new URL(address).hash, search: "" });
  if (asked && asked.tag !== words.tag) {
    change(asked, language.keep).catch(console.error);
  }
}

/** @returns {Promise<void>} */
async function keepOffline() {
  const files = [site.glue, site.wasm, ...(words ? [words.file] : [])].map((file) => ["file", file]);
  const query = new URLSearchParams([["build", site.build], ["folder", words?.folder ?? ""], ...files]);
  // Private windows and plain HTTP have no service workers. The page works without one.
  await navigator.serviceWorker?.register(new URL(`offline.js?${query}`, root)).catch(() => {});
}

/**
 * Storing the site fetches all of it, which must not hold up the first answer.
 * @returns {Promise<void>}
 */
async function firstAnswer() {
  do {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MILLISECONDS));
  } while (document.querySelector("[data-status=working]"));
}

/**
 * Whether the browser has WebAssembly with vectors, and workers that are modules.
 * @returns {boolean}
 */
function isRecentEnough() {
  let hasModuleWorkers = false;
  try {
    // The options are read before the address is refused.
    new Worker("https://", {
      /** @returns {WorkerType} */
      get type() {
        hasModuleWorkers = true;
        return "module";
      },
    });
  } catch {
    // That was meant to happen.
  }
  return hasModuleWorkers && globalThis.WebAssembly?.validate(VECTOR_MODULE) === true;
}

/** @returns {Promise<void>} */
async function startApp() {
  language = await import(`./language.js${stamp}`);
  const firstAddress = location.href;
  nameThePuzzle();
  const worded = loadFirstWords();
  if (!isRecentEnough()) {
    await worded;
    throw new Error("This browser lacks WebAssembly's vectors, or workers that are modules.");
  }
  const loaded = import(`${root}${site.glue}`).then(async (app) => {
    await app.default({ module_or_path: `${root}${site.wasm}` });
    return app;
  });
  const [app] = await Promise.all([loaded, worded]);
  document.documentElement.lang = words.tag;
  document.documentElement.dataset.build = site.build;
  // The app may move the address to another folder.
  for (const link of /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[rel$=icon], link[rel=manifest]"))) {
    link.setAttribute("href", link.href);
  }
  addEventListener("hashchange", ({ newURL }) => followLanguage(newURL));
  if (location.href !== firstAddress) {
    followLanguage(location.href);
  }
  app.start(host());
}

/** @returns {Promise<void>} */
async function start() {
  const isShared = location.search === "?shared";
  if (isShared) {
    history.replaceState(null, "", location.pathname);
  }
  try {
    await startApp();
  } catch (error) {
    document.getElementById("loading")?.toggleAttribute("hidden", true);
    document.getElementById(isRecentEnough() ? "failed" : "too-old")?.toggleAttribute("hidden", false);
    console.error(error);
    // The browser may have cached a file of another release. Storing the site replaces that.
    navigator.serviceWorker?.addEventListener("controllerchange", () => location.reload());
    return keepOffline();
  }
  if (isShared) {
    await import("./shared.js").then((shared) => shared.openSharedPicture()).catch(console.error);
  }
  await firstAnswer();
  await keepOffline();
}

start();
