/** A tournament in large type, for a whole room. A list that does not fit scrolls by itself. */

import { fill, h, link } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { setTitle } from "../core/router.js";
import { poll, update } from "./common.js";
import { ClubEvent } from "./event.js";
import { roundSheet, stageText, standingsSheet } from "./sheets.js";

/** @import { Page } from "../core/types.js" */

const PAGE_MS = 8000;

/** @param {Page} page */
export default async function projectorPage(page) {
  const event = await ClubEvent.open(page);
  const invitation = await event.invitation();
  const stage = h("p", { role: "status" });
  const column = (/** @type {string} */ label) =>
    h("section", { class: "column", tabindex: 0, "aria-label": label });
  const [tables, standings] = [column(t("club.tables")), column(t("club.standings"))];
  const back = link(t("club.back"), `#/tournament/${event.state.tournament}`, {
    kind: "quiet",
    icon: "back",
  });
  const code = event.state.invite && h("p", { class: "code" }, event.state.invite);
  setTitle(event.state.name);
  fill(
    page.root,
    h(
      "div",
      { class: "projector club" },
      h(
        "div",
        { class: "row list-head" },
        h("h1", null, h("bdi", null, event.state.name)),
        stage,
        code,
        back,
      ),
      h("div", { class: "columns" }, invitation, tables, standings),
    ),
  );
  event.follow(() => {
    const round = event.state.rounds.at(-1);
    update(stage, stageText(event.state));
    update(tables, h("h2", { class: "sr-only" }, t("club.tables")), round && roundSheet(event, round));
    update(standings, standingsSheet(event));
    tables.hidden = !round;
    if (invitation) invitation.hidden = Boolean(round);
  });
  const turnPages = async () => {
    // Whoever points at a list, or is in it, is reading it.
    for (const each of [tables, standings].filter((list) => !list.matches(":hover, :focus"))) {
      const atEnd = each.scrollTop + each.clientHeight >= each.scrollHeight - 1;
      each.scrollTop = atEnd ? 0 : each.scrollTop + 0.85 * each.clientHeight;
    }
  };
  poll(turnPages, PAGE_MS, page.signal);
}
