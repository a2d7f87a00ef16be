/** A pad's names, first dealer and rules. */

import { segmented } from "../../../core/controls.js";
import { button, fill, h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { rulesForm } from "../../../home/rules-form.js";
import { savedForm } from "../../../home/saved-form.js";
import { namesOf } from "./stored.js";

/** @import { Rules } from "../../../core/types.js" */
/** @import { Pad } from "./stored.js" */

const LONGEST_NAME = 24;

/**
 * The pad changes only once the form is sent, so that rules which clash never reach it.
 * @param {Pad} pad
 * @param {() => void} onDone
 * @param {Rules} [given]
 */
export async function startForm(pad, onDone, given) {
  const own = structuredClone({ names: pad.names, dealer: pad.dealer, rules: pad.rules });
  const blank = { ...own, unfinished: /** @type {Record<string, string>} */ ({}) };
  const { entered, save } = pad.started ? { entered: blank, save() {} } : savedForm("pad.start", blank);
  const rules = await rulesForm("koikoi", entered, save, given);

  const dealer = h("div");
  const showDealer = () => {
    const choices = namesOf(entered).map((name, value) => ({ value, label: h("bdi", null, name) }));
    fill(
      dealer,
      segmented(t("pad.first-dealer"), choices, entered.dealer, (seat) => (entered.dealer = seat)),
    );
  };
  const names = [0, 1].map((seat) => {
    const input = h("input", { type: "text", value: entered.names[seat], maxlength: LONGEST_NAME });
    input.addEventListener("input", () => {
      entered.names[seat] = input.value;
      showDealer();
    });
    return h("label", { class: "field" }, t("pad.player", { count: seat + 1 }), input);
  });
  showDealer();

  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (!(await rules.ready())) return;
    Object.assign(pad, { names: entered.names, dealer: entered.dealer, rules: entered.rules, started: true });
    onDone();
  };
  return h(
    "form",
    { class: "stack", onsubmit, oninput: save, onchange: save },
    h("p", { class: "muted" }, t(pad.rounds.length > 0 ? "pad.rescored" : "pad.about")),
    h("div", { class: "panel stack" }, h("div", { class: "pad-pair" }, names), dealer),
    rules.element,
    h(
      "div",
      { class: "setup-actions" },
      pad.started && button(t("cancel"), onDone, { kind: "quiet" }),
      button(t(pad.started ? "sets.keep" : "setup.start"), null, { kind: "primary", type: "submit" }),
    ),
  );
}
