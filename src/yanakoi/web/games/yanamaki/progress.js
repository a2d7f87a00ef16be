import { pieceElement } from "../../boards/pieces.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { cultureName, numberOf, pieceName } from "./pieces.js";

/** @import { SetProgress } from "./types.js" */

/**
 * The five tiles that win: those that are held, and the gaps.
 * @param {SetProgress} progress
 * @param {number} size of the hand
 * @param {number[]} numbers the kkinacos'
 */
export function five(progress, size, numbers) {
  /** @param {string} label @param {string} name */
  const gap = (label, name) =>
    h("span", {
      class: "gap",
      role: "img",
      "aria-label": t("yanamaki.missing", { piece: name }),
      "data-label": label,
    });
  const slots = numbers.map((number) => {
    const held = progress.kkinacos.find((tile) => numberOf(tile) === number);
    return held ? pieceElement("yanamaki", held) : gap(String(number), String(number));
  });
  slots.push(progress.black ? pieceElement("yanamaki", "black") : gap("●", pieceName("black")));
  const culture = progress.culture && `${cultureName(progress.culture)} · `;
  return [
    h(
      "p",
      null,
      h("b", null, culture, t("yanamaki.pieces", { count: progress.pieces })),
      h("span", { class: "muted" }, t("yanamaki.shed", { count: size - progress.pieces })),
    ),
    h("div", { class: "pieces" }, slots),
  ];
}
