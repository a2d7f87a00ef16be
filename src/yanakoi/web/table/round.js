/** The score sheet of a round that has just ended. */

import { openDialog } from "../core/dialog.js";
import { t } from "../core/i18n.js";

/** @import { GameEvent, Table } from "../core/types.js" */

/**
 * @param {Table} table
 * @param {GameEvent} event one that ends a round
 * @param {number} [milliseconds] after which it closes by itself
 */
export async function showRound(table, event, milliseconds) {
  const last = table.state.view?.events[event.n]?.type === "game-over";
  const dialog = openDialog({
    title: table.describe(event),
    body: table.part.roundEnd?.sheet(event, table.names, table.board.description),
    actions: [{ label: t(last ? "sheet.continue" : "sheet.next"), value: "next", kind: "primary" }],
    name: "round",
  });
  const close = () => dialog.close();
  if (milliseconds) setTimeout(close, milliseconds);
  table.signal.addEventListener("abort", close);
  table.on("hurry", close);
  await table.bookmark.hold(event, dialog.closed);
}
