/** Fills the adviser in from a position's code. */

import { ApiError, api } from "../../../core/api.js";
import { errorText } from "../../../core/dialog.js";
import { button, fill, h, setAttribute } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";

const LONGEST = 2000;

/** @param {(entered: Record<string, any>) => unknown} enter @param {AbortSignal} signal */
export function codeForm(enter, signal) {
  const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  const input = h("input", { type: "text", name: "code", required: true, maxlength: LONGEST, ...plain });
  const problem = h("p", { role: "alert" });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      await enter((await api("POST", "/advice", { body: { code: input.value }, signal })).entered);
    } catch (error) {
      if (signal.aborted) return;
      const number = error instanceof ApiError && Number(error.message.match(/^at character (\d+)/)?.[1]);
      fill(problem, number ? t("adviser.code.bad", { number }) : errorText(error));
      setAttribute(input, "aria-invalid", true);
      input.focus();
      if (number) input.setSelectionRange(number - 1, number + 1);
    }
  };
  const label = h(
    "label",
    { class: "field" },
    h("span", { class: "muted small" }, t("adviser.code.about")),
    input,
  );
  const load = h("div", null, button(t("adviser.code.load"), null, { type: "submit" }));
  const form = h("form", { class: "stack", onsubmit }, label, problem, load);
  return h("details", { class: "panel" }, h("summary", null, t("adviser.code")), form);
}
