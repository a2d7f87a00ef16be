import { describe, errorText } from "../core/api.js";
import { select, setting, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { has, t } from "../core/i18n.js";
import { optionAbout, optionName, optionValue, yakuAbout, yakuName } from "../core/names.js";

/** @import { Description, Rules } from "../core/types.js" */

/**
 * A control for every option, with its explanation. They edit `rules` in place.
 * @param {Description} description
 * @param {Description["yaku"]} yaku as the preset scores them
 * @param {Rules} rules
 * @param {() => void} onChange
 */
export function optionControls(description, yaku, rules, onChange) {
  const preset = description.presets[rules.preset];
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  let checks = 0;

  /**
   * The server judges the mix, and its refusal is shown under the option that caused it.
   * @param {string} option
   * @param {unknown} value
   */
  const change = async (option, value) => {
    rules[option] = value;
    onChange();
    const check = ++checks;
    const error = await describe(description.game, structuredClone(rules)).then(
      () => null,
      (reason) => reason,
    );
    if (check !== checks) return;
    problem.hidden = !error;
    if (!error) return;
    // A refusal begins with the name of the option at fault.
    const conflict = `setup.conflict.${error.message.match(/^[a-z]+/)}`;
    problem.textContent = has(conflict) ? t(conflict) : errorText(error);
    controls.get(option)?.append(problem);
  };

  /**
   * @param {number} value
   * @param {{ min?: number, max?: number }} limits
   * @param {(value: number) => void} set
   */
  const whole = (value, { min = 0, max }, set) => {
    const input = h("input", {
      type: "number",
      inputmode: "numeric",
      required: true,
      step: 1,
      min,
      max,
      value,
    });
    input.addEventListener("change", () => input.reportValidity() && set(input.valueAsNumber));
    // A closed <details> would hide the field that stops the form.
    input.addEventListener("invalid", () => {
      for (let box = input.closest("details"); box; box = box.parentElement?.closest("details") ?? null)
        box.open = true;
    });
    return input;
  };

  /** @param {string} option */
  const control = (option) => {
    const spec = description.options[option];
    const [label, about, value] = [optionName(option), optionAbout(option), rules[option] ?? preset[option]];
    const set = (/** @type {unknown} */ chosen) => change(option, chosen);
    if (spec.type === "bool") return toggle(label, value, set, about);
    if (spec.type === "int") return setting(label, whole(value, spec, set), about);
    if (spec.type === "choice") {
      const choices = (spec.choices ?? []).map((choice) => ({
        value: choice,
        label: optionValue(option, choice),
      }));
      return select(label, choices, value, set, about);
    }
    const rows = yaku.map(({ id, points }) => {
      const input = whole(rules[option]?.[id] ?? points, spec, (chosen) =>
        set({ ...rules[option], [id]: chosen }),
      );
      return setting(yakuName(id), input, yakuAbout(id));
    });
    return h("details", null, h("summary", null, label), h("p", { class: "muted small" }, about), rows);
  };
  const controls = new Map(Object.keys(description.options).map((option) => [option, control(option)]));
  return [...controls.values()];
}
