/** Score sheets, the end of a game, and the rematch. */

import { matchSheet, roundSheet } from "../boards/koikoi/sheet.js";
import { handsSheet } from "../boards/yanamaki/sheet.js";
import { openDialog, showError } from "../core/dialog.js";
import { button, fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { navigate } from "../core/router.js";
import { findTable, saveTable } from "../core/tables.js";

/** @import { GameEvent, Round, Table, View } from "../core/types.js" */

/** Where others are waiting, a score sheet does not stay up for ever. */
const SHEET_MS = 12000;

/** @param {Table} table */
export function addResults(table) {
  const { board } = table;
  if (table.game === "koikoi") {
    const open = () =>
      table.view &&
      openDialog({ title: t("sheet"), body: matchSheet(table.view, table.names), name: "score" });
    table.addButton({ icon: "score", label: t("sheet"), onClick: open });
    table.on("event", (event) => event.type === "round-over" && showRound(table, event));
  }
  const rematch = addRematch(table);
  const reopen = () => table.view && showResult(table, table.view, rematch);
  board.ending = button(t("result"), reopen, { kind: "primary" });
  let shown = false;
  table.on("view", (view) => {
    if (!view.is_over || shown) return;
    shown = true;
    reopen();
  });
}

/**
 * @param {Table} table
 * @param {GameEvent & Round} round
 */
async function showRound(table, round) {
  const last = table.state.view?.events[round.n]?.type === "game-over";
  const dialog = openDialog({
    title: table.describe(round),
    body: roundSheet(round, table.names, table.board.description),
    actions: [{ label: t(last ? "sheet.continue" : "sheet.next"), value: "next", kind: "primary" }],
    name: "round",
  });
  if (table.online || table.seat === null)
    setTimeout(dialog.close, table.seat === null ? SHEET_MS / 2 : SHEET_MS);
  table.signal.addEventListener("abort", () => dialog.close());
  await dialog.closed;
}

/**
 * @param {Table} table
 * @param {View} view
 * @param {HTMLElement} rematch
 */
function showResult(table, view, rematch) {
  const ending = view.events.findLast((event) => event.type === "game-over");
  if (!ending) return;
  const sheet = table.game === "koikoi" ? matchSheet(view, table.names) : handsSheet(view, table.names);
  const dialog = openDialog({
    title: table.describe(ending),
    body: h("div", { class: "stack" }, h("p", { class: "muted" }, t(`result.${ending.reason}`)), sheet),
    name: "result",
  });
  const extras = table.gameOverActions.map(({ label, onClick, ...look }) => {
    const choose = () => {
      dialog.close();
      onClick();
    };
    return button(label, choose, look);
  });
  const home = h(
    "a",
    { class: "icon-button", href: "#/", "aria-label": t("home"), title: t("home") },
    icon("home"),
  );
  dialog.element.append(h("div", { class: "dialog-actions" }, home, extras, table.rematch && rematch));
  table.signal.addEventListener("abort", () => dialog.close());
}

/** @param {Table} table */
function addRematch(table) {
  const label = h("span");
  const control = button(label, () => Promise.resolve(table.rematch?.()).catch(showError), {
    kind: "primary",
    icon: "refresh",
  });
  let asked = false;
  const update = () => {
    const { wanted, table: next } = table.facts.rematch;
    const mine = table.seat !== null && wanted.includes(table.seat);
    const state = next ? "go" : mine ? "waiting" : wanted.length > 0 ? "accept" : "ask";
    fill(label, t(`rematch.${state}`));
    control.ariaDisabled = String(state === "waiting");
    asked ||= state === "waiting";
    const { entry } = table;
    if (!next || !entry || !asked) return;
    if (!findTable(next))
      saveTable({ id: next, game: entry.game, tokens: entry.tokens, request: entry.request });
    navigate(`/table/${next}`);
  };
  table.on("state", update);
  if (table.seat !== null) {
    table.rematch = async () => {
      asked = true;
      if (table.facts.rematch.table) update();
      else if (control.ariaDisabled !== "true") await table.session.post("rematch");
    };
  }
  return control;
}
