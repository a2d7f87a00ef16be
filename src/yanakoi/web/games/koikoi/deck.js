/** All 48 cards, month by month, to be picked by pointer or keyboard. */

import { pieceElement } from "../../boards/pieces.js";
import { h, setAttribute } from "../../core/dom.js";
import { monthName, monthOf, pieceLabel } from "./pieces.js";

const A_MONTH = 4;

/**
 * @param {string[]} cards in the deck's order
 * @param {string} label
 * @param {(card: string) => void} onPick
 */
export function deck(cards, label, onPick) {
  const buttons = cards.map((card, index) => {
    const control = pieceElement("koikoi", card, { tag: "button" });
    control.tabIndex = index === 0 ? 0 : -1;
    control.addEventListener("click", () => onPick(card));
    control.addEventListener("focus", () => {
      for (const other of buttons) other.tabIndex = other === control ? 0 : -1;
    });
    return control;
  });
  const months = Array.from({ length: cards.length / A_MONTH }, (_, month) => {
    const name = h(
      "span",
      { class: "muted", "aria-hidden": true },
      monthName(monthOf(cards[month * A_MONTH])),
    );
    return h("div", { class: "month" }, name, buttons.slice(month * A_MONTH, (month + 1) * A_MONTH));
  });
  const element = h("div", { class: "deck", role: "group", "aria-label": label }, months);
  element.addEventListener("keydown", (event) => {
    const row = A_MONTH * months.filter((month) => month.offsetTop === months[0].offsetTop).length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
    if (!by) return;
    event.preventDefault();
    buttons[buttons.indexOf(/** @type {HTMLElement} */ (event.target)) + by]?.focus();
  });
  return {
    element,
    /**
     * @param {(card: string) => { mark: number | string, name?: string, active: boolean } | undefined} placeOf
     */
    mark(placeOf) {
      for (const [index, control] of buttons.entries()) {
        const place = placeOf(cards[index]);
        setAttribute(control, "data-place", place?.mark);
        setAttribute(control, "aria-pressed", Boolean(place?.active));
        setAttribute(
          control,
          "aria-label",
          [pieceLabel(cards[index]), place?.name].filter(Boolean).join(". "),
        );
      }
    },
  };
}
