/** Where an invitation leads: type a name, and sit. */

import { api } from "../core/api.js";
import { button, fill, h, link } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { gameName } from "../core/names.js";
import { navigate, setTitle } from "../core/router.js";
import { findTable, saveTable } from "../core/tables.js";
import { nameField, once, prepare, tableApi, terms } from "./common.js";
import { seatList } from "./seat-list.js";

/** @import { Page, State } from "../core/types.js" */

/** @param {Page} page */
export default async function joinPage({ root, params: { id, invite }, signal }) {
  const table = `/table/${encodeURIComponent(id)}`;
  if (findTable(id)) return navigate(table, { replace: true });
  /** @type {[State, unknown]} */
  const [{ facts }] = await Promise.all([api("GET", tableApi(id), { signal }), prepare()]);
  const name = nameField();
  const sit = button(t("online.sit"), null, { kind: "primary", type: "submit" });
  const onsubmit = once(sit, async () => {
    const { seat, token } = await api("POST", `${tableApi(id)}/join`, {
      body: { name: name.take(), invite },
    });
    saveTable({ id, game: facts.game, tokens: { [seat]: token }, invite });
    navigate(table, { replace: true });
  });
  const open = facts.status === "waiting";
  const refusal = { waiting: "", playing: "table-full", over: "game-over", abandoned: "abandoned" }[
    facts.status
  ];
  const title = t("online.join", { game: gameName(facts.game) });
  setTitle(title);
  fill(
    root,
    h(
      "div",
      { class: "page narrow stack" },
      h("div", null, h("h1", null, title), h("p", { class: "muted" }, terms(facts))),
      h(
        "form",
        { class: "panel stack", onsubmit },
        open ? name.element : h("p", null, t(`error.${refusal}`)),
        h("div", { class: "row" }, open && sit, link(t("online.watch"), `#${table}`, { icon: "eye" })),
      ),
      h("div", { class: "panel" }, seatList(facts)),
    ),
  );
  name.input.focus();
}
