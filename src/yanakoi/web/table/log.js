/** The move log: always open beside a wide table, and a dialog elsewhere. */

import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { publicEvent } from "../core/narrate.js";
import { onSettings, settings } from "../core/settings.js";

/** @import { GameEvent, Table } from "../core/types.js" */

const MILESTONES = ["deal", "round-over", "game-over", "yaku", "koikoi", "yana-maki"];

/** @param {Table} table */
export function addLog(table) {
  const lines = h("ol", { class: "log" });
  const scroller = h(
    "div",
    { class: "log-scroller", tabindex: 0, role: "region", "aria-label": t("log") },
    lines,
  );
  const home = h("div", { class: "log-holder" }, scroller);
  table.frame.side.append(h("h2", null, t("log")), home);

  /**
   * The log never runs ahead of the board, and holds no move that may still be taken back.
   * @param {number} last
   */
  const extend = (last) => {
    const events = table.state.view?.events.slice(lines.childElementCount, last) ?? [];
    lines.append(...logLines(table, events));
    forget();
  };
  /** Remembering the steals is the game, so without the memory aid only the last two name their tile. */
  const forget = () => {
    const { view } = table.state;
    const steals =
      view?.events
        .slice(0, lines.childElementCount)
        .filter((event) => event.type === "steal" && event.tile) ?? [];
    for (const [index, event] of steals.entries()) {
      const named = settings.memory || view?.is_over || index >= steals.length - 2;
      const item = /** @type {HTMLElement} */ (lines.children[event.n - 1]);
      if (item.hasAttribute("data-forgotten") !== Boolean(named)) continue;
      item.toggleAttribute("data-forgotten", !named);
      item.lastChild?.replaceWith(table.describe(named ? event : publicEvent(table.game, event)));
    }
  };
  onSettings(forget, table.signal);
  table.on("event", (event) => extend(event.n));
  table.on("view", (view) => extend(view.event_count));

  const open = async () => {
    const dialog = openDialog({ title: t("log"), body: scroller, name: "log" });
    scroller.ariaLabel = t("log.moves");
    scroller.focus();
    await dialog.closed;
    home.append(scroller);
  };
  table.addMenuItem({ icon: "log", label: t("log"), onClick: open });
}

/**
 * @param {Table} table
 * @param {GameEvent[]} events
 */
export function logLines(table, events) {
  const mine = table.shared ? 0 : (table.seat ?? 0);
  return events.map((event) => {
    const whose = event.seat === undefined ? "" : event.seat === mine ? "mine" : "theirs";
    const before = table.state.view?.events[event.n - 2];
    const late = event.timeout && !(before?.timeout && before.seat === event.seat);
    return h(
      "li",
      { class: `${whose} ${MILESTONES.includes(event.type) ? "milestone" : ""}` },
      late && h("b", { class: "late" }, `${t("log.timeout")} `),
      table.describe(event),
    );
  });
}
