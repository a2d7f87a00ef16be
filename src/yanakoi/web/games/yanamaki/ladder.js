/** The mode's rungs, drawn as a stair with `top` marked. */

import { fan, lay } from "../../boards/layout.js";
import { fill, h, setAttribute } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { modeName } from "./pieces.js";

/** @import { YanaMakiDescription, YanaMakiView } from "./types.js" */
/** @import { Plan } from "../../boards/stage.js" */
/** @import { Scene } from "./scene.js" */

export class Ladder {
  #title = h("p", { class: "mode" });
  #stair = h("ol", { class: "stair" });
  element = h("div", { class: "ladder", "data-zone": "ladder" }, this.#title, this.#stair);
  #modes;
  #rungs;

  /** @param {YanaMakiDescription} description */
  constructor(description) {
    this.#modes = description.modes;
    const numbers = [...new Set(Object.values(this.#modes).flat())].sort((a, b) => a - b);
    this.#rungs = numbers.map((number) => {
      const slot = h("div", { class: "zone" });
      const wild = description.kkinacos.includes(number);
      const step = h("span", { class: "step" }, number);
      const element = h("li", { class: wild ? "rung wild" : "rung", "data-rung": number }, step, slot);
      return { number, slot, element };
    });
    this.#stair.append(...this.#rungs.map((rung) => rung.element));
  }

  /**
   * The rungs that the given moves would fill, by direction.
   * @param {YanaMakiView} view
   * @param {string[]} moves
   */
  next(view, moves) {
    /** @param {"up" | "down"} verb */
    const rung = (verb) => (moves.some((move) => move.startsWith(`${verb} `)) ? view.next_rungs[verb] : null);
    return { up: rung("up"), down: rung("down") };
  }

  /**
   * @param {Scene} scene
   * @param {YanaMakiView} view
   * @param {string[]} moves
   * @param {number} ratio
   * @returns {Plan}
   */
  paint(scene, view, moves, ratio) {
    const numbers = scene.mode ? this.#modes[scene.mode] : [...scene.ladder.keys()];
    const top = scene.ladder.size > 0 && h("span", null, t("yanamaki.top", { top: scene.top }));
    fill(this.#title, h("strong", null, scene.mode ? modeName(scene.mode) : t("yanamaki.no-mode")), " ", top);
    const open = Object.values(this.next(view, moves));
    for (const { number, element } of this.#rungs) {
      element.hidden = !numbers.includes(number);
      element.style.setProperty("--level", String(numbers.indexOf(number)));
      element.classList.toggle("open", open.includes(number));
      setAttribute(element, "aria-current", number === scene.top && scene.ladder.size > 0 ? "step" : null);
    }
    // The rungs are as large as the box allows.
    const box = this.#stair.getBoundingClientRect();
    const rise = Math.min(9, box.height / 30);
    const base = Math.max(19, Math.min(28, box.height / 6));
    const pitch = Math.min(
      (box.width - 1) / Math.max(numbers.length, 5),
      (box.height - base - Math.max(numbers.length, 4) * rise) / ratio / 0.9,
      96,
    );
    for (const [name, value] of Object.entries({ pitch, rise, base }))
      this.#stair.style.setProperty(`--${name}`, `${value}px`);
    return this.#rungs.map(({ number, slot }) => [
      slot,
      (box) => lay([scene.ladder.get(number) ?? null], fan(1, box, ratio)),
    ]);
  }
}
