/** The visitor's preferences, and safe access to the browser's storage. */

import { scoped } from "./hosts.js";

/** Holds what storage refused (it may be full or blocked), so that this visit still works. */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback also given when the stored value is damaged or of another type
 * @returns {T}
 */
export function readStored(key, fallback) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    const value = JSON.parse(localStorage.getItem(scoped(key)) ?? "null");
    if (value === null) return fallback;
    if (fallback === null || fallback === undefined) return value;
    const alike = typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
    return alike ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function writeStored(key, value) {
  try {
    localStorage.setItem(scoped(key), JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  speed: "normal",
  sound: false,
  name: "",
};

/** @typedef {typeof DEFAULTS & Record<string, unknown>} Settings */

/**
 * The defaults, with whatever of the same type is stored in their place.
 * @template {object} T
 * @param {T} defaults
 * @returns {T}
 */
function restored(defaults) {
  const stored = Object.entries(readStored("settings", {}));
  const sound = stored.filter(([key, value]) => typeof value === typeof Reflect.get(defaults, key));
  return { ...defaults, ...Object.fromEntries(sound) };
}

/** @type {Settings} */
export const settings = restored(DEFAULTS);
/** The games' own settings. Styles find each as an attribute of the root. @type {string[]} */
export const switches = [];

/** @param {Record<string, boolean>} defaults */
export function addSwitches(defaults) {
  Object.assign(settings, restored(defaults));
  switches.push(...Object.keys(defaults));
}

/** How long animations last, as a multiple of normal. @type {Record<string, number>} */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };

export function tempo() {
  return Object.hasOwn(SPEEDS, settings.speed) ? SPEEDS[settings.speed] : 1;
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const darkness = matchMedia("(prefers-color-scheme: dark)");
const changes = new EventTarget();

/** Whether pieces may travel. When they may not, events still take their time, so they can be read. */
export function motionAllowed() {
  return !stillness.matches && tempo() > 0;
}

/** @param {Partial<Settings>} changed */
export function changeSettings(changed) {
  Object.assign(settings, changed);
  writeStored("settings", settings);
  applyLook();
  changes.dispatchEvent(new CustomEvent("change", { detail: changed }));
}

/**
 * @param {(changed: Partial<Settings>) => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onSettings(listener, signal) {
  changes.addEventListener("change", (event) => listener(/** @type {CustomEvent} */ (event).detail), {
    signal,
  });
}

export function applyLook() {
  const dark = settings.theme === "dark" || (settings.theme !== "light" && darkness.matches);
  const root = document.documentElement;
  root.dataset.theme = dark ? "dark" : "light";
  for (const name of switches) root.toggleAttribute(`data-${name}`, Boolean(settings[name]));
  root.toggleAttribute("data-still", !motionAllowed());
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", paper);
}

darkness.addEventListener("change", applyLook);
stillness.addEventListener("change", applyLook);
