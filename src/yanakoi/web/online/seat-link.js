/** Adds "Play on another device" to a table's menu. */

import { openDialog, showError } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { prepare } from "./common.js";
import { shareBox } from "./share.js";

/** @import { Table } from "../core/types.js" */

/** @param {Table} table */
export default async function seatLink(table) {
  await prepare();
  const open = async () => {
    const tokens = Object.values(table.entry?.tokens ?? {}).join(".");
    // With the invitation, the other device can sit again if this seat is given up.
    const invite = table.facts.status === "waiting" && table.entry?.invite;
    const box = await shareBox(
      `/seat/${table.id}/${tokens}${invite ? `?invite=${invite}` : ""}`,
      t("online.seatLink"),
    );
    const body = h("div", { class: "stack" }, h("p", null, t("online.seatLink.about")), box);
    if (!table.signal.aborted) openDialog({ title: t("online.otherDevice"), body, name: "seat-link" });
  };
  table.addMenuItem({ icon: "link", label: t("online.otherDevice"), onClick: () => open().catch(showError) });
}
