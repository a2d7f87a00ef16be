/** How my calls turned out, and the yaku that I have made. */

import { h } from "../../core/dom.js";
import { number, t } from "../../core/i18n.js";
import { yakuName } from "./pieces.js";

/** @import { PlayedGame } from "../../review/types.js" */
/** @import { KoiKoiHabits } from "yanakoi/api" */
/** @typedef {PlayedGame & KoiKoiHabits} Match */

/** @param {PlayedGame[]} games */
export default function statistics(games) {
  const matches = /** @type {Match[]} */ (games);
  return { calls: calls(matches.flatMap((match) => match.calls)), yaku: yaku(matches) };
}

/** @param {[label: string, value: number, sense?: string][]} rows */
function bars(rows) {
  const most = Math.max(1, ...rows.map(([, value]) => value));
  const lines = rows.map(([label, value, sense]) => {
    const bar = h("span", {
      class: "bar",
      "data-sense": sense,
      vars: { "--from": 0, "--size": value / most },
    });
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      h("td", { class: "track" }, bar),
      h("td", { class: "figure" }, value),
    );
  });
  return h("table", { class: "sheet bars" }, h("tbody", null, lines));
}

/** @param {Match["calls"]} made */
function calls(made) {
  const better = made.filter(({ got, offered }) => got > offered).length;
  const worse = made.filter(({ got, offered }) => got < offered).length;
  const gain = number(
    made.reduce((total, { got, offered }) => total + got - offered, 0),
    {
      signDisplay: "exceptZero",
    },
  ).replace("-", "−");
  return (
    made.length > 0 && [
      bars([
        [t("stats.calls.better"), better, "up"],
        [t("stats.calls.same"), made.length - better - worse],
        [t("stats.calls.worse"), worse, "down"],
      ]),
      h("p", { class: "muted small" }, t("stats.calls.sum", { gain })),
    ]
  );
}

/** @param {Match[]} games */
function yaku(games) {
  /** @type {Map<string, number>} */
  const made = new Map();
  for (const [id, times] of games.flatMap((game) => Object.entries(game.yaku)))
    made.set(id, (made.get(id) ?? 0) + times);
  return (
    made.size > 0 && bars([...made].sort((a, b) => b[1] - a[1]).map(([id, times]) => [yakuName(id), times]))
  );
}
