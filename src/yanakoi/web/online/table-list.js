/** Lists of tables, which keep themselves up to date. */

import { h, refill } from "../core/dom.js";
import { list } from "../core/i18n.js";
import { gameName } from "../core/names.js";
import { seatNames } from "../core/seat-names.js";
import { terms } from "./common.js";

/** @import { Child, Summary } from "../core/types.js" */

const REFRESH_MS = 4000;

/**
 * @param {Summary} summary
 * @param {string} href
 * @param {Child} standing
 * @param {string} [remark] said after the terms
 */
export function tableRow({ facts }, href, standing, remark) {
  const others = seatNames(facts).filter(
    (_, seat) => seat !== facts.seat && facts.seats[seat].kind !== "open",
  );
  // Isolated, so that a name written from right to left cannot reorder its neighbours.
  const names = list(others.map((name) => `\u2068${name}\u2069`));
  return h(
    "li",
    null,
    h(
      "a",
      { href, "data-of": facts.game },
      h("b", null, gameName(facts.game), names && h("span", null, ` · ${names}`)),
      h("span", { class: "muted small" }, terms(facts), remark && ` · ${remark}`),
      h("span", { class: "standing" }, standing),
    ),
  );
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
export function tableSection(title, rows) {
  return (
    rows.length > 0 &&
    h("section", { class: "stack" }, h("h2", null, title), h("ul", { class: "table-list" }, rows))
  );
}

/**
 * Fills the element now, and again while the page is in sight, without taking the keyboard's place away.
 * @param {HTMLElement} element
 * @param {() => Promise<Child>} content
 * @param {AbortSignal} signal
 */
export async function keepFresh(element, content, signal) {
  const refresh = async () => redraw(element, await content());
  await refresh();
  repeat(refresh, signal);
}

/** @param {HTMLElement} element @param {Child} content */
export function redraw(element, content) {
  const next = h("div", null, content);
  if (next.innerHTML !== element.innerHTML) refill(element, ...next.childNodes);
}

/** @param {() => Promise<unknown>} refresh @param {AbortSignal} signal */
export function repeat(refresh, signal) {
  // A refresh that fails leaves the last list in place, and the next one tries again.
  const timer = setInterval(
    () => (signal.aborted ? clearInterval(timer) : document.hidden || refresh().catch(() => {})),
    REFRESH_MS,
  );
}
