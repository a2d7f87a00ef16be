/** Translations. Each namespace is a folder of locales/, with one module for each language. */

/** @type {Record<string, string>} */
export const LANGUAGES = { en: "English", es: "Español", ca: "Català", ja: "日本語" };

let current = "en";
/** @type {Record<string, string | Record<string, string>>} */
const words = Object.create(null);
/** @type {Set<string>} */
const namespaces = new Set();

export function language() {
  return current;
}

/** @param {string} choice a language's code, or anything else for the browser's own */
export async function useLanguage(choice) {
  const wanted = [choice, ...navigator.languages.map((tag) => tag.toLowerCase().split("-")[0])];
  current = wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
  document.documentElement.lang = current;
  await Promise.all([...namespaces].map(loadWords));
}

/** @param {string} namespace */
export async function loadWords(namespace) {
  namespaces.add(namespace);
  const code = current;
  const module = await import(`../locales/${namespace}/${code}.js`);
  if (code === current) Object.assign(words, module.default);
}

/** @param {string} key */
export function has(key) {
  return key in words;
}

/**
 * The text for a key, with its {placeholders} filled. `count` picks the plural form.
 * @param {string} key
 * @param {Record<string, any>} [params]
 * @returns {string}
 */
export function t(key, params = {}) {
  const entry = words[key];
  if (entry === undefined) {
    console.error(`Missing translation: ${key} (${current})`);
    return key;
  }
  const text =
    typeof entry === "string"
      ? entry
      : (entry[new Intl.PluralRules(current).select(params.count)] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (whole, name) => {
    if (params[name] !== undefined) return String(params[name]);
    console.error(`No value for ${whole} in ${key}`);
    return whole;
  });
}

/**
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function list(items, type = "conjunction") {
  return new Intl.ListFormat(current, { type }).format(items);
}

/** @param {number} share from 0 to 1 */
export function percent(share) {
  return new Intl.NumberFormat(current, { style: "percent" }).format(share);
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export function number(value, options = { maximumFractionDigits: 1 }) {
  return new Intl.NumberFormat(current, options).format(value);
}

/** @param {number} time in milliseconds since 1970 */
export function ago(time) {
  const format = new Intl.RelativeTimeFormat(current, { numeric: "auto" });
  const minutes = Math.max(0, Math.floor((Date.now() - time) / 60000));
  if (minutes < 1) return format.format(0, "second");
  if (minutes < 60) return format.format(-minutes, "minute");
  if (minutes < 24 * 60) return format.format(-Math.floor(minutes / 60), "hour");
  return format.format(-Math.floor(minutes / (24 * 60)), "day");
}
