/** The adviser's rules, and where the match stands. */

import { describe } from "../core/api.js";
import { select, setting } from "../core/controls.js";
import { showError } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { presetName } from "../core/names.js";
import { optionControls } from "../home/options.js";

/** @import { Rules } from "../core/types.js" */

/**
 * @typedef {object} Match
 * @property {Rules} rules
 * @property {number} round
 * @property {number[]} scores
 * @property {number[]} called_at
 * @property {number[]} calls
 */

/**
 * Controls that edit `match` in place.
 * @param {Match} match
 * @param {() => void} onChange
 */
export async function matchForm(match, onChange) {
  const element = h("div", { class: "stack" });

  /** @param {string} key @param {number} value @param {number[]} limits @param {(value: number) => void} set */
  const whole = (key, value, [min, max], set) => {
    const input = h("input", {
      type: "number",
      inputmode: "numeric",
      required: true,
      min,
      max,
      value,
      name: key,
    });
    input.addEventListener("change", () => {
      if (!input.reportValidity()) return;
      set(input.valueAsNumber);
      onChange();
    });
    return setting(t(`adviser.${key}`), input);
  };

  /** @param {"scores" | "called_at" | "calls"} key @param {number} most */
  const pair = (key, most) =>
    ["mine", "theirs"].map((side, seat) =>
      whole(`${key}.${side}`, match[key][seat], [0, most], (value) => (match[key][seat] = value)),
    );

  /** @param {string} preset */
  const choosePreset = async (preset) => {
    const stake = /** @type {any} */ (await describe("koikoi", { preset })).stake;
    Object.assign(match, { rules: { preset }, scores: [stake, stake], calls: [0, 0] });
    await draw(true);
    element.querySelector("select")?.focus();
    onChange();
  };

  /** @param {boolean} rulesOpen */
  const draw = async (rulesOpen) => {
    const description = await describe("koikoi", { preset: match.rules.preset });
    const presets = Object.keys(description.presets).map((value) => ({ value, label: presetName(value) }));
    // Only where calls earn a bonus does their number matter.
    const counted = /** @type {any} */ (description).stake > 0;
    fill(
      element,
      h(
        "details",
        { class: "panel" },
        h("summary", null, t("adviser.match")),
        whole("round", match.round, [1, 12], (value) => (match.round = value)),
        pair("scores", 9999),
        pair("called_at", 999),
        counted && pair("calls", 7),
      ),
      h(
        "details",
        { class: "panel", open: rulesOpen },
        h("summary", null, t("adviser.rules")),
        select(t("adviser.preset"), presets, match.rules.preset, (preset) =>
          choosePreset(preset).catch(showError),
        ),
        optionControls(description, description.yaku, match.rules, onChange),
      ),
    );
  };
  await draw(false);
  return { element, redraw: () => draw(false) };
}
