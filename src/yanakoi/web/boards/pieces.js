/** Pieces as elements. Their width is the CSS variable --piece. */

import { describe } from "../core/api.js";
import { h } from "../core/dom.js";
import { gameOf, loadPart, piecesOf } from "../core/games.js";
import { pieceLabel } from "../core/names.js";

/** @import { Rules } from "../core/types.js" */

/**
 * Fetches what is needed to draw and name a game's pieces.
 * @param {string} game
 * @param {Rules} [rules]
 */
export async function loadPieces(game, rules) {
  const [, description] = await Promise.all([loadPart(game, "pieces"), describe(game, rules)]);
  return description;
}

/**
 * The game's pieces must have been loaded first.
 * @param {string} game
 * @param {string} id a piece, or "back"
 * @param {{ tag?: "span" | "button", decorative?: boolean }} [options]
 * @returns {HTMLElement}
 */
export function pieceElement(game, id, { tag = "span", decorative = false } = {}) {
  const role = tag === "button" ? { type: "button" } : { role: "img" };
  const label = decorative ? { "aria-hidden": true } : { ...role, "aria-label": pieceLabel(game, id) };
  const { className } = gameOf(game).piece;
  return h(tag, { class: `piece ${className}`, "data-piece": id, ...label }, piecesOf(game).face(id));
}

/**
 * @param {string} game
 * @param {string[]} ids
 */
export function pieceRow(game, ids) {
  const pieces = ids.map((id) => pieceElement(game, id));
  for (const piece of pieces) piece.title = piece.getAttribute("aria-label") ?? "";
  return h("div", { class: "pieces" }, pieces);
}
