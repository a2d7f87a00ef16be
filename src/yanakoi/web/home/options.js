import { describe } from "../core/api.js";
import { select, setting, toggle } from "../core/controls.js";
import { errorText } from "../core/dialog.js";
import { h, setAttribute } from "../core/dom.js";
import { gameOf } from "../core/games.js";
import { t } from "../core/i18n.js";
import { optionAbout, optionName, optionValue } from "../core/names.js";
import { clash } from "./clash.js";

/** @import { Description, Rules } from "../core/types.js" */
/** @import { PointsRow } from "../games/types.js" */

/** The options that the visitor has set, apart from the length. @param {string} game @param {Rules} rules */
export function houseRules(game, rules) {
  return Object.keys(rules).filter((option) => option !== "preset" && option !== gameOf(game).length?.option);
}

/** A closed <details> would hide the field that stops the form. @param {Element} element */
function unfold(element) {
  for (let box = element.closest("details"); box; box = box.parentElement?.closest("details") ?? null)
    box.open = true;
}

/**
 * A control for every option, which edits `rules` in place; and `check`, which gives the field that the rules
 * cannot be played with, if there is one.
 * @param {Description} description
 * @param {PointsRow[]} pointsRows as the preset scores them
 * @param {Rules} rules only what differs from the preset is kept in them
 * @param {() => void} onChange
 * @param {Record<string, string>} [unfinished] with it, each keystroke counts, and it keeps the text of any
 *   field that holds no valid number yet
 */
export function optionEditor(description, pointsRows, rules, onChange, unfinished) {
  const preset = description.presets[rules.preset];
  const problem = h("p", { id: "rules-problem", class: "problem", role: "alert", hidden: true });
  let checks = 0;

  /** The server judges the mix, and its refusal is shown under the option at fault. @param {string} [changed] */
  const check = async (changed) => {
    const turn = ++checks;
    const error = await describe(description.game, structuredClone(rules)).then(
      () => null,
      (reason) => reason,
    );
    const found = clash(description, error);
    const control = controls.get(found?.option ?? changed ?? "");
    const field = found && /** @type {HTMLElement} */ (control?.querySelector("input, select"));
    if (turn !== checks) return field;
    for (const each of controls.values()) {
      for (const input of each.querySelectorAll("input, select")) {
        setAttribute(input, "aria-invalid", input === field || null);
        setAttribute(input, "aria-errormessage", input === field ? problem.id : null);
      }
    }
    problem.hidden = !(error && control);
    if (!error || !control) return field;
    const text = found?.text ?? errorText(error);
    if (problem.textContent !== text) problem.textContent = text;
    if (problem.parentElement !== control) control.append(problem);
    unfold(problem);
    return field;
  };

  /**
   * @param {string} option
   * @param {unknown} value
   */
  const change = (option, value) => {
    // An option that is put back follows the next preset again. The length is chosen apart from presets.
    if (
      option !== gameOf(description.game).length?.option &&
      JSON.stringify(value) === JSON.stringify(preset[option])
    )
      delete rules[option];
    else rules[option] = value;
    onChange();
    check(option);
  };

  /**
   * @param {string} name
   * @param {number} value
   * @param {{ min?: number, max?: number }} limits
   * @param {(value: number) => void} set
   */
  const whole = (name, value, { min = 0, max }, set) => {
    const limits = { required: true, step: 1, min, max };
    const input = h("input", {
      type: "number",
      inputmode: "numeric",
      name,
      ...limits,
      value: unfinished?.[name] ?? value,
    });
    input.addEventListener("input", () => {
      input.setCustomValidity("");
      if (!unfinished) return;
      if (input.validity.valid) {
        delete unfinished[name];
        set(input.valueAsNumber);
      } else {
        unfinished[name] = input.value;
        onChange();
      }
    });
    input.addEventListener("change", () => input.reportValidity() && !unfinished && set(input.valueAsNumber));
    input.addEventListener("invalid", () => {
      // The browser's own sentence is in its language, which may not be the page's.
      input.setCustomValidity(t("setup.whole", { min, max }));
      unfold(input);
    });
    return input;
  };

  /**
   * @param {string} option
   * @param {PointsRow} row
   */
  const points = (option, { id, points: usual, name, about, off: offText }) => {
    const value = rules[option]?.[id] ?? usual;
    const off = h("span", { class: "chip", hidden: value > 0 }, offText);
    const input = whole(`${option}.${id}`, value, description.options[option], (chosen) => {
      const values = { ...rules[option], [id]: chosen };
      if (chosen === usual) delete values[id];
      off.hidden = chosen > 0;
      change(option, values);
    });
    const row = setting(name, input, about);
    row.querySelector("p")?.prepend(off, " ");
    return row;
  };

  /** @param {string} option */
  const control = (option) => {
    const spec = description.options[option];
    const [label, about, value] = [optionName(option), optionAbout(option), rules[option] ?? preset[option]];
    const set = (/** @type {unknown} */ chosen) => change(option, chosen);
    if (spec.type === "bool") return toggle(label, value, set, about);
    if (spec.type === "int") return setting(label, whole(option, value, spec, set), about);
    if (spec.type === "choice") {
      const choices = (spec.choices ?? []).map((choice) => ({
        value: choice,
        label: optionValue(option, choice),
      }));
      return select(label, choices, value, set, about);
    }
    const open =
      Object.keys(value ?? {}).length > 0 ||
      Object.keys(unfinished ?? {}).some((name) => name.startsWith(option));
    const rows = pointsRows.map((each) => points(option, each));
    return h("details", { open }, h("summary", null, label), h("p", { class: "muted small" }, about), rows);
  };
  const controls = new Map(Object.keys(description.options).map((option) => [option, control(option)]));
  // Options carried over from another preset, or from another visit, may clash before anything is touched.
  if (houseRules(description.game, rules).length > 0) check();
  return { controls: [...controls.values()], check };
}
