/** Translations. Each namespace is a folder of locales/, with one module for each language. */

import { ApiError } from "./api.js";

/** @type {Record<string, string>} */
export const LANGUAGES = { en: "English", es: "Español", ca: "Català", ja: "日本語" };

let current = "en";
/** @type {Record<string, string | Record<string, string>>} */
const words = Object.create(null);
/** @type {Set<string>} */
const namespaces = new Set();
/** How often each file has failed to load. @type {Map<string, number>} */
const failures = new Map();
let switches = 0;

export function language() {
  return current;
}

/**
 * Changes every word at once, or none if some cannot be loaded.
 * @param {string} choice a language's code, or anything else for the browser's own
 */
export async function useLanguage(choice) {
  const wanted = [choice, ...navigator.languages.map((tag) => tag.toLowerCase().split("-")[0])];
  const code = wanted.find((each) => Object.hasOwn(LANGUAGES, each)) ?? "en";
  const turn = ++switches;
  let loaded = [];
  while (loaded.length < namespaces.size)
    loaded = await Promise.all([...namespaces].map((namespace) => fetchWords(namespace, code)));
  if (turn !== switches) return;
  current = code;
  document.documentElement.lang = code;
  Object.assign(words, ...loaded);
}

/** @param {string} namespace */
export async function loadWords(namespace) {
  namespaces.add(namespace);
  const code = current;
  const loaded = await fetchWords(namespace, code);
  if (code === current) Object.assign(words, loaded);
}

/**
 * @param {string} namespace
 * @param {string} code
 */
async function fetchWords(namespace, code) {
  const path = `../locales/${namespace}/${code}.js`;
  const failed = failures.get(path) ?? 0;
  try {
    // A browser never tries a module's address again once it has failed.
    return (await import(failed ? `${path}?try=${failed}` : path)).default;
  } catch (error) {
    failures.set(path, failed + 1);
    throw error instanceof TypeError ? new ApiError(0, "network", error.message) : error;
  }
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
