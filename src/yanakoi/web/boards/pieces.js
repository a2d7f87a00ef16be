/** Pieces as elements. Their width is the CSS variable --piece. */

import { h } from "../core/dom.js";
import { gameOf } from "../core/games.js";
import { pieceLabel } from "../core/names.js";

/**
 * The game must have been described first, which tells each piece's kind.
 * @param {string} game
 * @param {string} id a piece, or "back"
 * @param {{ tag?: "span" | "button", decorative?: boolean }} [options]
 * @returns {HTMLElement}
 */
export function pieceElement(game, id, { tag = "span", decorative = false } = {}) {
  const role = tag === "button" ? { type: "button" } : { role: "img" };
  const label = decorative ? { "aria-hidden": true } : { ...role, "aria-label": pieceLabel(id) };
  const { className, face } = gameOf(game).pieces;
  return h(tag, { class: `piece ${className}`, "data-piece": id, ...label }, face(id));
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
