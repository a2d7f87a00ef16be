/** Making a table for friends. */

import { segmented, select, toggle } from "../core/controls.js";
import { button, fill, h, link } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { GAMES, gameName } from "../core/names.js";
import { navigate, setTitle } from "../core/router.js";
import { createTable } from "../core/tables.js";
import { setupForm } from "../home/setup-form.js";
import { duration, nameField, once, prepare } from "./common.js";

/** @import { Page } from "../core/types.js" */

const CLOCKS = [15, 30, 60, 120, 300, 3600, 86400, 3 * 86400, 7 * 86400];

/** @param {Page} page */
export default async function newTablePage({ root, query }) {
  const formFor = (/** @type {string} */ game) =>
    setupForm(game, { seatKinds: ["open", "bot"], seats: ["me", "open"] });
  const [forms] = await Promise.all([Promise.all(GAMES.map(formFor)), prepare()]);
  let form = forms[Math.max(0, GAMES.indexOf(query.get("game") ?? ""))];
  let listed = query.has("public");
  /** @type {number | null} */
  let clock = null;

  const name = nameField();
  const rules = h("div", null, form.element);
  const chooseGame = (/** @type {string} */ game) => {
    form = forms[GAMES.indexOf(game)];
    fill(rules, form.element);
  };
  const games = GAMES.map((game) => ({ value: game, label: gameName(game) }));
  /** @type {{ value: number | null, label: string }[]} */
  const clocks = [
    { value: null, label: t("online.noClock") },
    ...CLOCKS.map((value) => ({ value, label: duration(value) })),
  ];
  const make = button(t("online.make"), null, { kind: "primary", type: "submit", icon: "users" });
  const onsubmit = once(make, async () => {
    const entry = await createTable({ ...form.value(), name: name.take(), public: listed, clock });
    navigate(`/table/${entry.id}`, { replace: true });
  });

  setTitle(t("home.friends"));
  fill(
    root,
    h(
      "form",
      { class: "page narrow stack setup-page", onsubmit },
      h("h1", null, t("home.friends")),
      h(
        "div",
        { class: "panel stack" },
        name.element,
        segmented(t("online.game"), games, form.value().game, chooseGame),
      ),
      h(
        "div",
        { class: "panel" },
        select(t("online.clock"), clocks, clock, (value) => (clock = value), t("online.clock.about")),
        toggle(t("online.public"), listed, (value) => (listed = value), t("online.public.about")),
      ),
      rules,
      h("div", { class: "setup-actions" }, link(t("cancel"), "#/", { kind: "quiet" }), make),
    ),
  );
}
