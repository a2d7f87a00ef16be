/** The organiser enters or corrects a table's result. */

import { select, setting } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { gameOf } from "../core/games.js";
import { t } from "../core/i18n.js";
import { form, note } from "./common.js";

/** @import { RoundTable } from "yanakoi/api" */
/** @import { ClubEvent } from "./event.js" */

const OUTCOMES = ["lost", "won", "absent"];

/** @param {ClubEvent} event @param {number} round @param {RoundTable} table */
export function openResult(event, round, { number, players, result, finished, table }) {
  const best = Math.max(0.01, ...(result?.points ?? []));
  const outcomes = players.map((_, seat) => OUTCOMES[Number(result?.points[seat] === best)]);
  const choices = OUTCOMES.map((value) => ({ value, label: t(`club.outcome.${value}`) }));
  const names = players.map((player) => event.names.get(player) ?? "");
  const scores = players.map((_, seat) =>
    h("input", { type: "number", min: -9999, max: 9999, value: result?.scores?.[seat] }),
  );
  const who = (/** @type {string} */ outcome) => players.filter((_, seat) => outcomes[seat] === outcome);
  const save = async () => {
    const given = scores.some(({ value }) => value !== "") ? scores.map(({ value }) => Number(value)) : null;
    const body = { winners: who("won"), absent: who("absent"), scores: given };
    await event.send("PUT", `/rounds/${round}/tables/${number}`, body);
    dialog.close();
  };
  const fields = [
    h(
      "div",
      null,
      names.map((name, seat) => select(name, choices, outcomes[seat], (value) => (outcomes[seat] = value))),
    ),
    gameOf(event.state.game).scored &&
      h(
        "div",
        null,
        names.map((name, seat) => setting(t("club.scoreOf", { name }), scores[seat])),
      ),
    note([t("club.result.about"), table && !finished && ` ${t("club.result.closes")}`]),
  ];
  const dialog = openDialog({
    title: t("club.table", { number }),
    body: form(fields, t("club.result.save"), save),
    name: "enter-result",
  });
}
