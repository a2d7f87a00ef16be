/** What a table shows until the deal. */

import { api } from "../core/api.js";
import { confirmDialog, showError } from "../core/dialog.js";
import { button, fill, h, link } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { forgetTable } from "../core/tables.js";
import { once, tableApi, terms } from "./common.js";
import { seatList } from "./seat-list.js";
import { shareBox } from "./share.js";

/** @import { Table } from "../core/types.js" */

/** @param {Table} table */
export function addWaitingRoom(table) {
  const { facts } = table;
  if (facts.status !== "waiting") return;
  const heading = h("h2", { "aria-live": "polite" });
  const seats = h("div");
  const invitation = h("div", { class: "panel", hidden: true });
  const sitting = h("div", { class: "panel stack" }, seats, h("div", { class: "row" }, actions(table)));
  table.on("state", () => {
    const count = table.facts.seats.filter((seat) => seat.kind === "open").length;
    const text = t("online.waiting", { count });
    if (count > 0 && heading.textContent !== text) heading.textContent = text;
    fill(seats, seatList(table.facts));
  });
  fill(
    table.waiting,
    h(
      "div",
      { class: "page narrow stack waiting-room" },
      h("div", null, heading, h("p", { class: "muted" }, terms(facts))),
      table.seat === facts.host ? [invitation, sitting] : [sitting, invitation],
    ),
  );
  showInvitation(table, invitation).catch(showError);
}

/**
 * @param {Table} table
 * @param {HTMLElement} panel
 */
async function showInvitation(table, panel) {
  const { id, token, facts } = table;
  let invite = table.entry?.invite;
  if (!invite && table.seat === facts.host)
    ({ invite } = await api("GET", `${tableApi(id)}/invite`, { token }));
  if (!invite && !facts.public) return;
  fill(panel, await shareBox(invite ? `/join/${id}/${invite}` : `/join/${id}`, t("online.invite")));
  panel.hidden = false;
}

/** @param {Table} table */
function actions(table) {
  const { id, facts } = table;
  if (table.seat === null) return facts.public && link(t("online.sit"), `#/join/${id}`, { kind: "primary" });
  const hosting = table.seat === facts.host;
  const start = button(t("online.startWithBots"), null, { icon: "bot" });
  start.onclick = once(start, () => table.session.post("start", {}));
  const label = t(hosting ? "online.close" : "online.leave");
  const leave = button(label, null, { kind: "quiet" });
  leave.onclick = once(leave, async () => {
    if (hosting && !(await confirmDialog(label, t("online.close.about"), label))) return;
    await api("POST", `${tableApi(id)}/leave`, { token: table.token });
    forgetTable(id);
    navigate("/", { replace: true });
  });
  return [hosting && start, leave];
}
