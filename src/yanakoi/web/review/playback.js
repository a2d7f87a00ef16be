/** The buttons, slider and keys that step through a game. */

import { h, iconButton, setAttribute } from "../core/dom.js";
import { t } from "../core/i18n.js";

/**
 * @param {number} last
 * @param {{ current: () => number, go: (step: number) => void, fault: (direction: number) => void }} replay
 * @param {AbortSignal} signal
 */
export function playback(last, { current, go, fault }, signal) {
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
    // The seats' radio buttons give up left and right, and keep up and down.
    if (target.closest("dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
    // On a layout without Latin letters, a letter is known by its place on the keyboard.
    const typed = /^\p{ASCII}+$/u.test(event.key) ? event.key : event.code.replace(/^Key/, "");
    const key = typed.length === 1 ? typed.toLowerCase() : typed;
    if (!Object.hasOwn(keys, key)) return;
    event.preventDefault();
    keys[key]();
  };
  addEventListener("keydown", onKey, { signal });

  return {
    element: h("div", { class: "playback" }, first, back, slider, next, end),
    /** @param {number} step */
    point(step) {
      slider.valueAsNumber = step;
      slider.ariaValueText = t("review.go.position", { step, last });
      for (const control of [first, back]) setAttribute(control, "aria-disabled", step === 0);
      for (const control of [next, end]) setAttribute(control, "aria-disabled", step === last);
    },
  };
}
