/** Puts the rules and the hint on a table's toolbar. Each is loaded when it is first asked for. */

import { showError } from "../core/dialog.js";
import { loadWords, t } from "../core/i18n.js";

/** @import { Table } from "../core/types.js" */

/** @param {Table} table */
export default async function addLearning(table) {
  await loadWords("learn");
  if (table.againstBots && table.facts.tag !== "lesson") addHint(table);
  const open = async () =>
    (await import("./sheet.js")).openRules(table.game, table.facts.rules, table.signal);
  table.addButton({ icon: "book", label: t("learn.rules"), onClick: () => open().catch(showError) });
}

/** @param {Table} table */
function addHint(table) {
  /** @type {import("./hint.js").Hint | undefined} */
  let hint;
  const toggle = async () => {
    const { Hint } = await import("./hint.js");
    await Hint.load();
    hint ??= new Hint(table, control);
    await hint.toggle();
  };
  // The second click of a double click would put away what the first asked for.
  /** @param {MouseEvent} [event] */
  const onClick = (event) => (event?.detail ?? 0) < 2 && toggle().catch(showError);
  const control = table.addButton({ icon: "hint", label: t("learn.hint"), onClick });
  table.on("state", () => {
    control.hidden = table.facts.status !== "playing";
  });
}
