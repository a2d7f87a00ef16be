/** Puts the rules and the hint on a table's toolbar. Both load with the table, in case the network goes. */

import { oncePerGesture } from "../core/gesture.js";
import { loadWords, t } from "../core/i18n.js";
import { Hint } from "./hint.js";
import { loadRules, openRules } from "./rules-sheet.js";

/** @import { Table } from "../core/types.js" */

/** @param {Table} table */
export default async function addLearning(table) {
  // A player who has chosen to play unaided may choose otherwise.
  const { hints_allowed: allowed, unaided: fixed, tag } = table.facts;
  const hints = (allowed || (table.unaided && !fixed)) && table.seat !== null && tag !== "lesson";
  const [sheet] = await Promise.all([
    loadRules(table.game, table.facts.rules),
    loadWords("learn"),
    hints && Hint.load(),
  ]);
  if (hints) addHint(table);
  table.addButton({ icon: "book", label: t("learn.rules"), onClick: () => openRules(sheet, table.unaided) });
}

/** @param {Table} table */
function addHint(table) {
  // The second click of a double click would put away what the first asked for.
  const first = oncePerGesture();
  const onClick = () => first() && hint.toggle();
  const control = table.addButton({ icon: "hint", label: t("learn.hint"), onClick });
  /** @type {Hint} */
  const hint = new Hint(table, control);
  table.on("state", () => {
    control.hidden = table.facts.status !== "playing" || !table.facts.hints_allowed;
    if (control.hidden) hint.dismiss();
  });
}
