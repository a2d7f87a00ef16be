/** The visitor's preferences, and safe access to the browser's storage. */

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
    const value = JSON.parse(localStorage.getItem(`yanakoi.${key}`) ?? "null");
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
    localStorage.setItem(`yanakoi.${key}`, JSON.stringify(value));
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
  marks: true,
  memory: false,
  name: "",
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Settings} */
export const settings = { ...DEFAULTS };
for (const [key, value] of Object.entries(readStored("settings", {}))) {
  if (typeof value === typeof Reflect.get(DEFAULTS, key)) Reflect.set(settings, key, value);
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
  root.toggleAttribute("data-marks", settings.marks);
  root.toggleAttribute("data-still", !motionAllowed());
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", paper);
}

darkness.addEventListener("change", applyLook);
stillness.addEventListener("change", applyLook);
