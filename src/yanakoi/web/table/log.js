/** The move log: always open beside a wide table, and a dialog elsewhere. */

import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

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
    lines.append(...events.map(line));
  };
  /** @param {GameEvent} event */
  const line = (event) => {
    const whose =
      event.seat === undefined
        ? ""
        : event.seat === (table.shared ? 0 : (table.seat ?? 0))
          ? "mine"
          : "theirs";
    return h(
      "li",
      { class: `${whose} ${MILESTONES.includes(event.type) ? "milestone" : ""}` },
      table.describe(event),
    );
  };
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
