// Chooses the page's language, and loads its words.

/**
 * A language of the site. Its pages are in `folder`, which is empty for English.
 * @typedef {{ tag: string, name: string, folder: string }} Language
 */

/**
 * What the app words its messages with. Numbers come as digits, since they may pass 2^53.
 * @typedef {object} Words
 * @property {string} tag
 * @property {string} locale The reader's own variety of it, for dates.
 * @property {string} folder
 * @property {string} file
 * @property {(group: string, name: string, variant?: string) => string | undefined} template
 * @property {(digits: string) => number} pluralForm
 * @property {(digits: string) => string} grouped
 */

/** In local storage, the choice at the switch. In session storage, what a reload keeps. */
const KEY = "lamplighter-language";
/** In the order in which templates give their forms. */
const CATEGORIES = /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]);
/** Counts below this show every plural form that a template gives. */
const COUNTS_WITH_ALL_FORMS = 200;
/** No plural rule looks at more digits of a whole number. */
const TELLING_DIGITS = 6;

/**
 * @param {"localStorage" | "sessionStorage"} kind
 * @returns {Storage | undefined} Nothing where it is blocked.
 */
function storage(kind) {
  try {
    return window[kind];
  } catch {
    return undefined;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} kind
 * @param {string} tag
 */
function store(kind, tag) {
  try {
    storage(kind)?.setItem(KEY, tag);
  } catch {
    // It is full. The choice still holds while the page is open.
  }
}

/**
 * "de-AT" gives "de Latn", and "zh-CN" "zh Hans".
 * @param {string} tag
 * @returns {string | undefined} Nothing for a malformed tag.
 */
function writtenForm(tag) {
  try {
    const { language, script } = new Intl.Locale(tag.replace("_", "-")).maximize();
    return `${language} ${script}`;
  } catch {
    return undefined;
  }
}

/**
 * @param {Language[]} languages
 * @param {readonly (string | null | undefined)[]} preferences
 * @returns {Language | undefined} The one for the first preference that the site has.
 */
function firstAvailable(languages, preferences) {
  /** @param {string} wanted */
  const matching = (wanted) => languages.find(({ tag }) => tag === wanted) ?? languages.find(({ tag }) => writtenForm(tag) === writtenForm(wanted));
  return preferences.map((wanted) => (wanted ? matching(wanted) : undefined)).find(Boolean);
}

/**
 * The language that an address asks for, in its link or before that.
 * @param {Language[]} languages
 * @param {{ hash: string, search: string }} address
 * @returns {Language | undefined}
 */
export function askedFor(languages, { hash, search }) {
  const queries = [hash.split("?")[1], search];
  return firstAvailable(languages, queries.map((query) => new URLSearchParams(query).get("lang")));
}

/**
 * The reader's own language: the one chosen at the switch, or else the browser's.
 * @param {Language[]} languages English is the first.
 * @returns {Language}
 */
export function usual(languages) {
  return firstAvailable(languages, [storage("localStorage")?.getItem(KEY), ...navigator.languages]) ?? languages[0];
}

/**
 * The language to start in. A reload or Back keeps the one that the address gave, although the
 * addresses that the page writes leave it out.
 * @param {Language[]} languages English is the first.
 * @returns {Language}
 */
export function choose(languages) {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const kept = firstAvailable(languages, [storage("sessionStorage")?.getItem(KEY)]);
  const remembered = firstAvailable(languages, [storage("localStorage")?.getItem(KEY)]);
  const ofThePage = languages.find(({ tag, folder }) => folder && tag === document.documentElement.lang);
  let ofThisTab = askedFor(languages, location) ?? (remembered ? undefined : ofThePage);
  if (navigation?.type === "reload") {
    ofThisTab = kept ?? ofThisTab;
  } else if (navigation?.type === "back_forward") {
    ofThisTab ??= kept;
  }
  store("sessionStorage", ofThisTab?.tag ?? "");
  return ofThisTab ?? usual(languages);
}

/**
 * Keeps a language through a reload of this tab.
 * @param {string} tag
 */
export function keep(tag) {
  store("sessionStorage", tag);
}

/**
 * Keeps it for later visits too.
 * @param {string} tag
 */
export function remember(tag) {
  keep(tag);
  store("localStorage", tag);
}

/**
 * @param {string} tag
 * @returns {(digits: string) => number} The place of a count's form among a template's.
 */
function pluralForms(tag) {
  const rules = new Intl.PluralRules(tag);
  const occurring = new Set(Array.from({ length: COUNTS_WITH_ALL_FORMS }, (_, count) => rules.select(count)));
  const forms = CATEGORIES.filter((category) => occurring.has(category));
  return (digits) => {
    const count = Number(digits.length > TELLING_DIGITS ? `1${digits.slice(-TELLING_DIGITS)}` : digits);
    const place = forms.indexOf(rules.select(count));
    return place < 0 ? forms.length - 1 : place;
  };
}

/**
 * @param {Language} language
 * @returns {Promise<Words>}
 */
export async function load({ tag, folder }) {
  const file = `languages/${tag}.json${new URL(import.meta.url).search}`;
  // The wasm holds the English, so only a frame in another language needs that file.
  const isNeeded = folder !== "" || document.documentElement.lang !== tag;
  /** @type {Record<string, Record<string, string | undefined> | undefined>} */
  const groups = isNeeded ? await (await fetch(new URL(file, import.meta.url))).json() : {};
  const numbers = new Intl.NumberFormat(tag);
  return {
    tag,
    locale: navigator.languages.find((own) => writtenForm(own) === writtenForm(tag)) ?? tag,
    folder,
    file,
    template: (group, name, variant) => groups[group]?.[`${name}:${variant}`] ?? groups[group]?.[name],
    pluralForm: pluralForms(tag),
    grouped: (digits) => numbers.format(BigInt(digits)),
  };
}

/**
 * The first that can be loaded. Offline, only those that have been used are there.
 * @param {Language[]} languages
 * @returns {Promise<Words>}
 */
export function loadAny([first, ...others]) {
  return others.length === 0 ? load(first) : load(first).catch(() => loadAny(others));
}
