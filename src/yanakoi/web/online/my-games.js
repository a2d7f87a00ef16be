/** Every table at which this browser holds a seat. */

import { showError } from "../core/dialog.js";
import { button, fill, h, link } from "../core/dom.js";
import { gameOf } from "../core/games.js";
import { ago, t } from "../core/i18n.js";
import { setTitle } from "../core/router.js";
import { myTables, tablesToFollow } from "../core/tables.js";
import { prepare } from "./common.js";
import { byUrgency, standings } from "./standing.js";
import { keepFresh, tableRow, tableSection } from "./table-list.js";

/** @import { Page } from "../core/types.js" */
/** @import { Standing } from "./standing.js" */

const AT_ONCE = 100;
const SECTIONS = {
  turn: "turn.you",
  offer: "online.offers",
  underWay: "online.underWay",
  finished: "online.finished",
};

/** @param {Page} page */
export default async function myGamesPage({ root, signal }) {
  await prepare();
  const followed = new Set(tablesToFollow().map((entry) => entry.id));
  const older = myTables().filter((entry) => !followed.has(entry.id));
  const lists = h("div", { class: "stack" });
  /** @type {Map<string, Standing>} */
  const known = new Map();

  /** @param {Standing[]} found */
  const sections = (found) => {
    for (const each of found) known.set(each.entry.id, each);
    if (known.size === 0) {
      const play = link(t("home.friends"), "#/online", { kind: "primary", icon: "users" });
      return h(
        "div",
        { class: "panel stack" },
        h("p", { class: "muted" }, t("online.noGames")),
        h("div", null, play),
      );
    }
    const all = [...known.values()].sort(byUrgency);
    return Object.entries(SECTIONS).map(([stage, title]) =>
      tableSection(t(title), all.filter((each) => each.stage === stage).map(row)),
    );
  };
  const more = button(t("online.older"), () => showOlder().catch(showError));
  const showOlder = async () => {
    const batch = older.slice(0, AT_ONCE);
    const found = await standings(batch, signal);
    if (older[0] === batch[0]) older.splice(0, AT_ONCE);
    more.hidden = older.length === 0;
    fill(lists, sections(found));
  };
  await showOlder();
  await keepFresh(lists, async () => sections(await standings(tablesToFollow(), signal)), signal);
  setTitle(t("home.myGames"));
  const note = h("p", { class: "muted small" }, t("online.keptHere"));
  fill(root, h("div", { class: "page narrow stack" }, h("h1", null, t("home.myGames")), lists, more, note));
}

/** @param {Standing} standing */
function row({ summary, stage, text, won, time }) {
  const { facts, scores } = summary;
  const mine = facts.seat ?? 0;
  const score =
    gameOf(facts.game).scored && scores.length > 0 ? `${scores[mine]} : ${scores[1 - mine]} · ` : "";
  const look = stage === "turn" || stage === "offer" ? "urgent" : won && stage === "finished" ? "here" : "";
  return tableRow(summary, `#/table/${summary.table}`, [
    h("span", { class: `chip ${look}` }, stage === "turn" ? t("online.play") : text),
    h("span", { class: "muted small" }, score, time ?? ago(Date.parse(summary.updated))),
  ]);
}
