/** The buttons, slider and keys that step through a game. */

import { h, iconButton, setAttribute } from "../core/dom.js";
import { t } from "../core/i18n.js";

/**
 * @param {number} last
 * @param {{ current: () => number, go: (step: number) => void, fault: (direction: number) => void }} replay
 * @param {AbortSignal} signal
 */
export function transport(last, { current, go, fault }, signal) {
  /** @type {Record<string, () => void>} */
  const keys = {
    Home: () => go(0),
    ArrowLeft: () => go(current() - 1),
    ArrowRight: () => go(current() + 1),
    End: () => go(last),
    p: () => fault(-1),
    n: () => fault(1),
  };
  const [first, back, next, end] = [
    ["first", "Home"],
    ["back", "ArrowLeft"],
    ["next", "ArrowRight"],
    ["last", "End"],
  ].map(([name, key]) => {
    const control = iconButton(name, t(`review.go.${name}`), keys[key]);
    control.setAttribute("aria-keyshortcuts", key);
    return control;
  });
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("review.go.slider") });
  slider.addEventListener("input", () => go(slider.valueAsNumber));

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    // A radio button or a list has its own use for these keys.
    const taken = target.closest('dialog, select, input:not([type="range"], [type="checkbox"])');
    if (taken || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  };
  addEventListener("keydown", onKey, { signal });

  return {
    element: h("div", { class: "transport" }, first, back, slider, next, end),
    /** @param {number} step */
    point(step) {
      slider.valueAsNumber = step;
      slider.ariaValueText = t("review.go.position", { step, last });
      for (const control of [first, back]) setAttribute(control, "aria-disabled", step === 0);
      for (const control of [next, end]) setAttribute(control, "aria-disabled", step === last);
    },
  };
}
