/** Every table at which this browser holds a seat. */

import { api } from "../core/api.js";
import { showError } from "../core/dialog.js";
import { button, fill, h, link } from "../core/dom.js";
import { ago, t } from "../core/i18n.js";
import { setTitle } from "../core/router.js";
import { myTables } from "../core/tables.js";
import { prepare } from "./common.js";
import { keepFresh, tableRow, tableSection } from "./table-list.js";

/** @import { Entry, Page } from "../core/types.js" */
/** @import { Summary } from "./table-list.js" */

const AT_ONCE = 100;

/** @param {Page} page */
export default async function myGamesPage({ root, signal }) {
  await prepare();
  const entries = myTables();
  const unfinished = entries.filter((entry) => !entry.over);
  const older = entries.filter((entry) => entry.over);
  const finished = await summaries(older.splice(0, AT_ONCE), signal);
  const lists = h("div", { class: "stack" });
  /** @type {Summary[]} */
  let current = [];

  const sections = () => {
    const all = [...current, ...finished];
    if (all.length === 0) {
      const play = link(t("home.friends"), "#/online", { kind: "primary", icon: "users" });
      return h(
        "div",
        { class: "panel stack" },
        h("p", { class: "muted" }, t("online.noGames")),
        h("div", null, play),
      );
    }
    const held = new Map(entries.map((entry) => [entry.id, Object.keys(entry.tokens).map(Number)]));
    const rows = all.map((summary) => row(summary, held.get(summary.table) ?? []));
    return ["turn.you", "online.underWay", "online.finished"].map((title) =>
      tableSection(
        t(title),
        rows.filter(({ section }) => section === title).map(({ element }) => element),
      ),
    );
  };
  const content = async () => {
    current = await summaries(unfinished, signal);
    return sections();
  };
  const showOlder = async () => {
    finished.push(...(await summaries(older.splice(0, AT_ONCE), signal)));
    more.hidden = older.length === 0;
    fill(lists, sections());
  };
  const more = button(t("online.older"), () => showOlder().catch(showError), { hidden: older.length === 0 });
  await keepFresh(lists, content, signal);
  setTitle(t("home.myGames"));
  const note = h("p", { class: "muted small" }, t("online.keptHere"));
  fill(root, h("div", { class: "page narrow stack" }, h("h1", null, t("home.myGames")), lists, more, note));
}

/**
 * @param {Entry[]} entries
 * @param {AbortSignal} signal
 */
async function summaries(entries, signal) {
  const seats = entries.flatMap(({ id, tokens }) =>
    Object.values(tokens)
      .slice(0, 1)
      .map((token) => ({ table: id, token })),
  );
  /** @type {Summary[]} */
  const found = [];
  while (seats.length > 0) {
    found.push(
      ...(await api("POST", "/api/my-tables", { body: { tables: seats.splice(0, AT_ONCE) }, signal })).tables,
    );
  }
  return found;
}

/**
 * @param {Summary} summary
 * @param {number[]} seats those played from this browser
 */
function row(summary, seats) {
  const { facts, scores, winners } = summary;
  const myTurn =
    facts.to_move !== null && seats.includes(facts.to_move) && !facts.seats[facts.to_move].resigned;
  const won = winners.includes(seats[0]);
  const result =
    seats.length > 1
      ? "online.over"
      : !won
        ? "online.lost"
        : winners.length > 1
          ? "online.tied"
          : "online.won";
  const [section, text] = {
    waiting: ["online.underWay", "online.notStarted"],
    playing: myTurn ? ["turn.you", "online.play"] : ["online.underWay", "online.theirTurn"],
    over: ["online.finished", result],
    abandoned: ["online.finished", "online.closed"],
  }[facts.status];
  const mine = facts.seat ?? 0;
  const score = facts.rules.rounds && scores.length > 0 ? `${scores[mine]} : ${scores[1 - mine]} · ` : "";
  const standing = [
    h("span", { class: myTurn ? "chip urgent" : text === "online.won" ? "chip here" : "chip" }, t(text)),
    h("span", { class: "muted small" }, score, ago(Date.parse(summary.updated))),
  ];
  return { section, element: tableRow(summary, `#/table/${summary.table}`, standing) };
}
