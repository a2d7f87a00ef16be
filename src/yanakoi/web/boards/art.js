/**
 * The games' pictures. Each sprite is copied into the page: a browser fetches a file that <use> points
 * to again whenever it likes, and draws nothing if that fails.
 */

import { ApiError } from "../core/api.js";
import { svg } from "../core/dom.js";

/** @type {Record<string, { sprite: string, pattern: string, width: number, height: number }>} */
export const ART = {
  koikoi: { sprite: "art/hanafuda.svg", pattern: "art/seigaiha.svg", width: 120, height: 196 },
  yanamaki: { sprite: "art/yanamaki.svg", pattern: "styles/fret.svg", width: 120, height: 160 },
};
const RETRY_MS = 3000;

/** @type {Map<string, Promise<void>>} */
const loads = new Map();
/** The games whose pictures are on a page that did not wait for them. @type {Set<string>} */
const wanted = new Set();

/**
 * Once this resolves, nothing of the game needs the network to be drawn.
 * @param {string} game
 */
export function loadArt(game) {
  const loading =
    loads.get(game) ??
    install(game).catch((error) => {
      loads.delete(game);
      throw new ApiError(0, "network", String(error));
    });
  loads.set(game, loading);
  return loading;
}

/** @param {string} game */
async function install(game) {
  const [sprite, pattern] = await Promise.all([ART[game].sprite, ART[game].pattern].map(fetchText));
  // Both sprites have a "back", and now share the page's ids.
  const apart = sprite.replace(/ id="| href="#/g, `$&${game}-art-`);
  // In the head, screen readers and searches of the page never meet it.
  document.head.append(new DOMParser().parseFromString(apart, "image/svg+xml").documentElement);
  const image = `url("data:image/svg+xml,${encodeURIComponent(pattern)}")`;
  document.documentElement.style.setProperty(`--${game}-pattern`, image);
}

/** @param {string} path */
async function fetchText(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/** @param {string} game */
function insist(game) {
  loadArt(game).catch(() => setTimeout(insist, RETRY_MS, game));
}

/**
 * Symbols of a game's sprite, stacked. They show as soon as the sprite is there.
 * @param {string} game
 * @param {string[]} symbols
 * @param {string} [viewBox]
 */
export function picture(game, symbols, viewBox = `0 0 ${ART[game].width} ${ART[game].height}`) {
  if (!wanted.has(game)) insist(game);
  wanted.add(game);
  const uses = symbols.map((symbol) => svg("use", { href: `#${game}-art-${symbol}` }));
  return svg("svg", { viewBox, "aria-hidden": true }, uses);
}
