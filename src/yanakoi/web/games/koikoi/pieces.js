import { picture } from "../../boards/art.js";
import { h } from "../../core/dom.js";
import { kindOf, monthOf } from "../../core/names.js";

/** @param {string} kind */
export const kindMark = (kind) => picture("koikoi", [`kind-${kind}`], "0 0 24 24");

/** @param {string} id */
export function face(id) {
  const mark = id !== "back" && h("span", { class: "mark", "aria-hidden": true, "data-month": monthOf(id) });
  if (mark) mark.append(kindMark(kindOf(id)));
  return [picture("koikoi", [id]), mark];
}
