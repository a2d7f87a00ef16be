import { ornament } from "../boards/art.js";
import { showError } from "../core/dialog.js";
import { button, fill, h, link } from "../core/dom.js";
import { gameNames, gameOf } from "../core/games.js";
import { list, loadWords, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { botName, gameName, presetName } from "../core/names.js";
import { isAvailable, navigate } from "../core/router.js";
import { createTable, myTables } from "../core/tables.js";
import { usualRequest } from "./usual.js";

/** @import { HomeLink, Page } from "../core/types.js" */

/** @returns {HomeLink[]} */
const homeLinks = () => [
  { label: "home.friends", icon: "users", href: "#/online" },
  { label: "home.lobby", icon: "globe", href: "#/lobby" },
  { label: "home.myGames", icon: "clock", href: "#/games" },
  { label: "home.statistics", icon: "chart", href: "#/statistics" },
  { label: "home.puzzles", icon: "star", href: "#/puzzles" },
  ...gameNames().flatMap((game) => gameOf(game).links ?? []),
  { label: "home.openRecord", icon: "upload", href: "#/open" },
];

/** @param {Page} page */
export default async function homePage({ root, signal }) {
  // The games are still there to start when this list cannot be had.
  const resumable =
    myTables().length > 0 &&
    import("../online/resume-list.js").then(({ resumeList }) => resumeList(signal)).catch(() => null);
  const [resume] = await Promise.all([resumable, loadWords("setup")]);
  const more = homeLinks()
    .filter(({ href }) => isAvailable(href.slice(1)))
    .map((entry) =>
      h(
        "a",
        { class: "home-link", href: entry.href },
        icon(entry.icon),
        h("b", null, t(entry.label)),
        h("span", { class: "muted small" }, t(`${entry.label}.about`)),
      ),
    );
  fill(
    root,
    h(
      "div",
      { class: "page home" },
      h("h1", null, t("home.title")),
      resume,
      h("div", { class: "games" }, gameNames().map(gameCard)),
      h("nav", { class: "home-links", "aria-label": t("home.more") }, more),
    ),
  );
}

/** @param {string} game */
function gameCard(game) {
  const { cover, length } = gameOf(game);
  const request = usualRequest(game);
  const start = async () => {
    if (play.ariaDisabled) return;
    play.ariaDisabled = "true";
    try {
      navigate(`/table/${(await createTable(request)).id}`);
    } catch (error) {
      play.ariaDisabled = null;
      showError(error);
    }
  };
  const play = button(t("home.play", { game: gameName(game) }), start, { kind: "primary", icon: "play" });
  const bots = request.seats.filter((seat) => seat.startsWith("bot:")).map((seat) => botName(seat.slice(4)));
  const summary = [
    presetName(request.rules.preset),
    length &&
      request.rules[length.option] &&
      t(`setup.${length.option}`, { count: request.rules[length.option] }),
    bots.length > 0 && t("home.bots", { count: bots.length, levels: list([...new Set(bots)]) }),
  ];
  const pieces = cover.map((symbols) => ornament(game, symbols));
  return h(
    "section",
    { class: "game-card", "data-game": game, "aria-labelledby": `${game}-title` },
    h("div", { class: "game-art" }, pieces),
    h(
      "div",
      { class: "game-text" },
      h("h2", { id: `${game}-title` }, gameName(game), " ", h("span", null, t(`home.${game}.origin`))),
      h("p", { class: "muted" }, t(`home.${game}.about`)),
      h("div", { class: "start" }, play, link(t("home.setup"), `#/new/${game}`, { icon: "settings" })),
      h("p", { class: "muted small usual" }, summary.filter(Boolean).join(" · ")),
      h(
        "div",
        { class: "game-links" },
        link(t("home.learn"), `#/learn/${game}`, { kind: "quiet", icon: "learn" }),
        link(t("home.rules"), `#/rules/${game}`, { kind: "quiet", icon: "book" }),
      ),
    ),
  );
}
