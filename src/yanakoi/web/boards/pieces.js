/** Cards and tiles as elements. Their width is the CSS variable --piece. */

import { h } from "../core/dom.js";
import { kindOf, monthOf, numberOf, pieceLabel } from "../core/names.js";
import { picture } from "./art.js";

/** @param {string} kind */
export function kindMark(kind) {
  return picture("koikoi", [`kind-${kind}`], "0 0 24 24");
}

/** @param {string} id */
function cardFace(id) {
  const mark = id !== "back" && h("span", { class: "mark", "aria-hidden": true, "data-month": monthOf(id) });
  if (mark) mark.append(kindMark(kindOf(id)));
  return [picture("koikoi", [id]), mark];
}

/** @param {string} id */
function tileFace(id) {
  if (!numberOf(id)) return picture("yanamaki", [id]);
  const ground = kindOf(id) === "kkinaco" ? "kkinaco" : "tile";
  return picture("yanamaki", [`${ground}-${id.split("-")[0]}`, `number-${numberOf(id)}`]);
}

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
  const cards = game === "koikoi";
  const props = { class: `piece ${cards ? "card" : "tile"}`, "data-piece": id, ...label };
  return h(tag, props, cards ? cardFace(id) : tileFace(id));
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
