/** The move log: always open beside a wide table, and a dialog elsewhere. */

import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { publicEvent } from "../core/narrate.js";
import { onSettings } from "../core/settings.js";

/** @import { GameEvent, Table } from "../core/types.js" */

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
  const forget = () => {
    const { view } = table.state;
    const secrets = view && table.part.secrets?.(view.events.slice(0, lines.childElementCount), view);
    for (const { event, forgotten } of secrets ?? []) {
      const item = lines.children[event.n - 1];
      if (item.hasAttribute("data-forgotten") === forgotten) continue;
      item.toggleAttribute("data-forgotten", forgotten);
      item.lastChild?.replaceWith(table.describe(forgotten ? publicEvent(table.game, event) : event));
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
  const milestones = [...table.part.milestones, "game-over"];
  return events.map((event) => {
    const whose = event.seat === undefined ? "" : event.seat === mine ? "mine" : "theirs";
    const before = table.state.view?.events[event.n - 2];
    const late = event.timeout && !(before?.timeout && before.seat === event.seat);
    return h(
      "li",
      { class: `${whose} ${milestones.includes(event.type) ? "milestone" : ""}` },
      late && h("b", { class: "late" }, `${t("log.timeout")} `),
      table.describe(event),
    );
  });
}
