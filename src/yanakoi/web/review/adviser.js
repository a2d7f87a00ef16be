/** For a game with real cards: enter the table by clicking, and get the score and the best move. */

import { pieceElement } from "../boards/pieces.js";
import { api, describe, errorText } from "../core/api.js";
import { segmented } from "../core/controls.js";
import { showError } from "../core/dialog.js";
import { button, fill, h } from "../core/dom.js";
import { loadWords, t } from "../core/i18n.js";
import { pieceName } from "../core/names.js";
import { setTitle } from "../core/router.js";
import { readStored, writeStored } from "../core/settings.js";
import { bestMove, scoreTables } from "./advice.js";
import { deck } from "./deck.js";
import { matchForm } from "./match-form.js";
import { prepare } from "./words.js";

/** @import { Page } from "../core/types.js" */

const PLACES = ["hand", "field", "mine", "theirs", "turned"];
const QUESTIONS = ["play", "take", "decide"];
const PAUSE_MS = 250;

const fresh = () => ({
  places: /** @type {Record<string, string>} */ ({}),
  question: "play",
  match: { rules: { preset: "standard" }, round: 1, scores: [0, 0], called_at: [0, 0], calls: [0, 0] },
});

/** @param {Page} page */
export default async function adviserPage({ root, signal }) {
  const words = ["adviser", "setup", "table"].map(loadWords);
  const [{ pieces }] = await Promise.all([describe("koikoi"), prepare("adviser"), ...words]);
  const cards = pieces.map(({ id }) => id);
  const state = { ...fresh(), ...readStored("adviser", {}) };
  const lying = (/** @type {string} */ place) => cards.filter((card) => state.places[card] === place);
  let active = "hand";

  const answer = h("div", { class: "answer", role: "status" });
  const scores = h("div", { class: "scores" });
  const chooser = h("div", { class: "chooser" });
  const table = h("div", { class: "places" });
  const picker = deck(cards, (card) => {
    const removed = state.places[card] === active;
    for (const other of active === "turned" ? lying(active) : []) delete state.places[other];
    if (removed) delete state.places[card];
    else state.places[card] = active;
    changed();
  });

  const inUse = () => PLACES.filter((place) => place !== "turned" || state.question === "take");
  /** @param {string} place */
  const title = (place) => [
    h("span", { class: "place-mark", "data-mark": PLACES.indexOf(place) + 1, "aria-hidden": true }),
    t(`adviser.${place}`),
  ];

  function drawChooser() {
    const choices = inUse().map((value) => ({ value, label: title(value) }));
    const choose = (/** @type {string} */ place) => {
      active = place;
      draw();
    };
    fill(chooser, segmented(t("adviser.place"), choices, active, choose));
  }

  function draw() {
    picker.mark((card) => {
      const place = state.places[card];
      return place
        ? { mark: PLACES.indexOf(place) + 1, name: t(`adviser.${place}`), active: place === active }
        : undefined;
    });
    const rows = inUse().map((place) => {
      const faces = lying(place).map((card) =>
        Object.assign(pieceElement("koikoi", card), { title: pieceName(card) }),
      );
      return h(
        "div",
        { "data-place": place },
        h("h3", null, title(place)),
        h("div", { class: "pieces" }, faces),
      );
    });
    fill(table, rows);
  }

  let pause = 0;
  let asking = new AbortController();
  function changed() {
    draw();
    writeStored("adviser", state);
    answer.ariaBusy = "true";
    asking.abort();
    clearTimeout(pause);
    pause = setTimeout(ask, PAUSE_MS);
  }

  async function ask() {
    asking = new AbortController();
    const either = AbortSignal.any([signal, asking.signal]);
    const { match, question } = state;
    const body = {
      ...match,
      calls: match.called_at.map((points, seat) => (points > 0 ? Math.max(1, match.calls[seat]) : 0)),
      question,
      hand: lying("hand"),
      field: lying("field"),
      captured: [lying("mine"), lying("theirs")],
      turned: lying("turned")[0] ?? null,
    };
    try {
      const advice = await api("POST", "/api/advice", { body, signal: either });
      fill(answer, bestMove(advice));
      fill(scores, scoreTables(advice.scores));
    } catch (error) {
      if (either.aborted) return;
      fill(answer, h("p", { class: "caution" }, errorText(error)));
      fill(scores);
    }
    answer.ariaBusy = "false";
  }

  /** @param {string} question */
  function setQuestion(question) {
    state.question = question;
    for (const card of lying("turned")) delete state.places[card];
    if (question === "take") active = "turned";
    else if (active === "turned") active = "hand";
    drawChooser();
    changed();
  }

  function clear() {
    state.places = {};
    Object.assign(state.match, { called_at: [0, 0], calls: [0, 0] });
    form.redraw().catch(showError);
    changed();
  }

  const form = await matchForm(state.match, changed);
  const questions = QUESTIONS.map((value) => ({ value, label: t(`adviser.question.${value}`) }));
  setTitle(t("home.adviser"));
  root.append(
    h(
      "div",
      { class: "page stack" },
      h(
        "div",
        { class: "spread" },
        h("h1", null, t("home.adviser")),
        button(t("adviser.clear"), clear, { icon: "trash" }),
      ),
      h("p", { class: "muted" }, t("adviser.about")),
      h(
        "div",
        { class: "adviser" },
        h("div", { class: "picking" }, chooser, picker.element),
        h(
          "div",
          { class: "stack" },
          h(
            "section",
            { class: "panel advice" },
            h("h2", null, t("adviser.best")),
            segmented(t("adviser.question"), questions, state.question, setQuestion),
            answer,
            scores,
          ),
          h("section", { class: "panel" }, h("h2", null, t("adviser.table")), table),
          form.element,
        ),
      ),
    ),
  );
  drawChooser();
  changed();
}
