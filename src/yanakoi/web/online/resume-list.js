/** The home page's list of games that wait for this visitor, or have news for them. */

import { ornament } from "../boards/art.js";
import { h } from "../core/dom.js";
import { gameOf } from "../core/games.js";
import { ago, list, loadWords, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { gameName } from "../core/names.js";
import { seatNames } from "../core/seat-names.js";
import { saveTable, tablesToFollow } from "../core/tables.js";
import { byUrgency, standings } from "./standing.js";

/** @import { Standing } from "./standing.js" */

const USUALLY_SHOWN = 4;

/** @param {AbortSignal} signal */
export async function resumeList(signal) {
  await loadWords("online");
  const entries = tablesToFollow().filter((entry) => !entry.lesson);
  const open = (await standings(entries, signal)).filter(
    ({ stage, entry }) => stage !== "finished" || !entry.over,
  );
  const shown = open
    .sort(byUrgency)
    .filter(
      ({ stage, time, summary }, index) =>
        index < USUALLY_SHOWN || (stage !== "underWay" && (summary.facts.online || time)),
    );
  // An ending is news once.
  for (const { entry, stage } of open)
    if (stage === "finished") saveTable({ id: entry.id, over: true, updated: entry.updated });
  if (shown.length === 0) return null;
  const title = h("h2", { id: "resume-title" }, t("home.resume"));
  return h("section", { class: "resume", "aria-labelledby": "resume-title" }, title, shown.map(row));
}

/** @param {Standing} standing */
function row({ summary: { table, facts, scores, updated }, stage, text, time }) {
  const others = seatNames(facts).filter((_, seat) => seat !== facts.seat);
  const mine = facts.seat ?? 0;
  const { scored, emblem } = gameOf(facts.game);
  const score = scored && scores.length > 0 && `${scores[mine]}–${scores[1 - mine]}`;
  const details = [
    time,
    t("home.against", { names: list(others) }),
    score,
    !time && ago(Date.parse(updated)),
  ];
  const idle = stage === "underWay" && facts.status !== "over";
  return h(
    "a",
    { class: "resume-row", href: `#/table/${encodeURIComponent(table)}` },
    ornament(facts.game, emblem),
    h(
      "span",
      null,
      h("b", null, gameName(facts.game)),
      h("span", { class: "muted small" }, details.filter(Boolean).join(" · ")),
    ),
    !idle && h("span", { class: "chip" }, text),
    icon("next"),
  );
}
