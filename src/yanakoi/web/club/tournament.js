/** A tournament, for its players, its organiser and anyone who has the link. */

import { transport } from "../core/api.js";
import { dropdown } from "../core/controls.js";
import { confirmDialog, showError } from "../core/dialog.js";
import { h, iconButton, link } from "../core/dom.js";
import { list, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { navigate } from "../core/router.js";
import { action, eventPath, note, panel, showPage, termsText, update } from "./common.js";
import { ClubEvent } from "./event.js";
import { openResult } from "./result-dialog.js";
import { roundSheet, stageText, standingsSheet } from "./sheets.js";

/** @import { RoundTable, Standing } from "yanakoi/api" */
/** @import { Page } from "../core/types.js" */

/** @param {Page} page */
export default async function tournamentPage(page) {
  const event = await ClubEvent.open(page);
  const { name, format, tournament, duplicate, real_cards } = event.state;
  if (format === "class") return navigate(eventPath(event.state), { replace: true });
  const [invitation, csv] = await Promise.all([
    event.invitation(),
    transport.fileLink(`${event.path}/standings.csv`),
  ]);
  const status = h("p", { role: "status" });
  const [controls, round, standings, closing] = [
    h("div", { class: "row" }),
    h("div"),
    h("div"),
    h("div", { class: "row" }),
  ];
  /** The round that the visitor has turned to; 0 follows the latest. */
  let turnedTo = 0;
  const draw = () => {
    update(status, h("b", null, stageText(event.state)), " ", ownNews(event));
    update(controls, ownControls(event));
    update(round, roundPanel(event, turnedTo, turn));
    update(
      standings,
      standingsSheet(
        event,
        event.organising && event.state.status !== "over" ? (row) => attendanceButton(event, row) : undefined,
      ),
    );
    update(closing, event.organising && event.closingActions());
    if (!invitation) return;
    invitation.hidden = event.state.status === "over";
    // Once play has begun it is only for latecomers, so it moves down.
    const next = event.state.rounds.length === 0 ? round : closing;
    if (invitation.nextElementSibling !== next) next.before(invitation);
  };
  const turn = (/** @type {number} */ number) => {
    turnedTo = number === event.state.rounds.length ? 0 : number;
    draw();
  };
  const how = [duplicate && t("club.play.duplicate"), real_cards && t("club.play.real_cards")];
  showPage(
    page.root,
    name,
    h(
      "p",
      { class: "muted" },
      [t(`club.format.${format}`), termsText(event.state), ...how].filter(Boolean).join(" · "),
    ),
    h("div", { class: "panel stack" }, status, controls),
    round,
    panel(
      t("club.standings"),
      standings,
      note([
        t(format === "knockout" ? "club.tieBreaks.knockout" : "club.tieBreaks"),
        duplicate && ` ${t("club.duplicate.points")}`,
      ]),
      h(
        "div",
        { class: "row" },
        link(t("club.projector"), `#/tournament/${tournament}/projector`, { icon: "eye" }),
        link(t("club.csv"), csv.href, { icon: "download", download: csv.download }),
      ),
    ),
    invitation,
    closing,
  );
  event.follow(draw);
}

/** What the round means for this visitor. @param {ClubEvent} event */
function ownNews({ state, mine, myTable, organising, names }) {
  const latest = state.rounds.at(-1);
  if (state.status === "over") {
    const first = state.standings.filter(({ rank, points }) => rank === 1 && points > 0);
    return (
      first.length > 0 &&
      t("club.firstPlace", { names: list(first.map(({ player }) => `\u2068${names.get(player)}\u2069`)) })
    );
  }
  if (myTable) return t("club.yourTable", { number: myTable.number });
  const playing = latest?.tables.filter(({ finished }) => !finished).length ?? 0;
  const bye = mine && playing > 0 && latest?.byes.includes(mine.player) ? `${t("club.yourBye")} ` : "";
  if (playing > 0) return bye + t("club.stillPlaying", { count: playing });
  return mine?.attendance === "in" && !mine.eliminated && !organising ? t("club.awaitRound") : "";
}

/** @param {ClubEvent} event */
function ownControls(event) {
  const { state, mine, myTable, organising, me } = event;
  if (state.status === "over") return null;
  const round = state.rounds.length + 1;
  const due = organising && (state.rounds.at(-1)?.tables ?? []).every(({ finished }) => finished);
  const leave = async () => {
    if (await confirmDialog(t("club.leave"), t("club.leave.about"), t("club.leave")))
      await event.send("PUT", `/entrants/${me?.player}`, { attendance: "left" });
  };
  const join = () => event.send("POST", "/join", { invite: state.invite });
  const open = state.format !== "knockout" || round === 1;
  return [
    myTable?.table &&
      link(t("club.toTable"), `#/table/${myTable.table}`, { kind: "primary", "data-key": "table" }),
    due &&
      action(t("club.startRound", { round }), () => event.send("POST", "/rounds", { round }), {
        kind: "primary",
        icon: "play",
        "data-key": "start",
      }),
    open && organising && !mine && action(t("club.playToo"), join, { "data-key": "attend" }),
    open && mine?.attendance === "left" && action(t("club.comeBack"), join, { "data-key": "attend" }),
    mine?.attendance === "in" &&
      !mine.eliminated &&
      action(t("club.leave"), leave, { kind: "quiet", "data-key": "attend" }),
  ];
}

/** @param {ClubEvent} event @param {number} turnedTo @param {(round: number) => void} turn */
function roundPanel(event, turnedTo, turn) {
  const { rounds, duplicate } = event.state;
  const shown = rounds.at(turnedTo - 1);
  if (!shown) return null;
  const choices = rounds.map(({ round }) => ({ value: round, label: t("club.round", { round }) }));
  const chooser = dropdown(choices, shown.round, turn);
  Object.assign(chooser, { ariaLabel: t("club.rounds") }).dataset.key = "round";
  const sealed = duplicate && shown.tables.some(({ finished }) => !finished);
  const tools = (/** @type {RoundTable} */ table) => {
    const { number } = table;
    const watch = {
      class: "icon-button",
      href: `#/table/${table.table}`,
      "aria-label": t("club.watch", { number }),
    };
    // Read when pressed, as a redraw that looks the same keeps the old button.
    const enter = () =>
      openResult(event, shown.round, event.state.rounds[shown.round - 1].tables[number - 1]);
    const edit = event.organising && iconButton("edit", t("club.result.enter", { number }), enter);
    if (edit) edit.dataset.key = `result-${number}`;
    return [table.table && !sealed && h("a", { ...watch, "data-key": `watch-${number}` }, icon("eye")), edit];
  };
  const head = h("div", { class: "row list-head" }, h("h2", null, t("club.tables")), chooser);
  return h("section", { class: "panel stack" }, head, roundSheet(event, shown, tools));
}

/** @param {ClubEvent} event @param {Standing} row */
function attendanceButton(event, { player, name, attendance }) {
  if (name === null) return null;
  const present = attendance === "in";
  const label = t(present ? "club.remove" : "club.restore", { name: event.names.get(player) });
  const change = async () => {
    if (present && !(await confirmDialog(label, t("club.remove.about"), t("club.remove.yes")))) return;
    await event.send("PUT", `/entrants/${player}`, { attendance: present ? "removed" : "in" });
  };
  const control = iconButton(present ? "close" : "undo", label, () => change().catch(showError));
  control.dataset.key = `attend-${player}`;
  return control;
}
