/** A recorded game on the real table, with its review beside it. */

import { createBoard } from "../boards/index.js";
import { matchSheet } from "../boards/koikoi/sheet.js";
import { errorText } from "../core/api.js";
import { segmented, toggle } from "../core/controls.js";
import { announce, openDialog, showError } from "../core/dialog.js";
import { button, fill, h, iconButton } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { setTitle } from "../core/router.js";
import { askPlayOn, recordTools, topBar } from "./actions.js";
import { chanceGraph } from "./graph.js";
import { moveList, verdictCard } from "./moves.js";
import { Recorded } from "./recorded.js";
import { gradeTable, luckAndSkill, moments } from "./summary.js";
import { transport } from "./transport.js";
import { FAULTS, pieceOf, prepare } from "./words.js";

/** @import { Board, Page } from "../core/types.js" */
/** @import { Review, Verdict } from "./types.js" */

// Browsers limit how often a page may rewrite its address.
const ADDRESS_MS = 150;

/** @param {Page} page */
export default async function reviewPage({ root, params, query, signal }) {
  await prepare("replay");
  const recorded = await Recorded.open(params.id, signal);
  const { game, outline, names } = recorded;
  const board = await createBoard(game, { rules: outline.rules, names, you: false, signal });
  const replay = new Replay(recorded, board, query);
  setTitle(t("review.title"));
  root.append(replay.element);
  await replay.show(false);
  void replay.awaitReview();
}

class Replay {
  /** @type {Review | null} */
  #review = null;
  /** @type {Map<number, Verdict>} */
  #verdicts = new Map();
  /** @type {ReturnType<typeof chanceGraph> | null} */
  #graph = null;
  #card = h("div", { class: "verdict", role: "status" });
  #findings = h("div", { class: "findings" });
  #turns = 0;
  #address = 0;

  /**
   * @param {Recorded} recorded
   * @param {Board} board
   * @param {URLSearchParams} query
   */
  constructor(recorded, board, query) {
    const { last, names, signal } = recorded;
    /** @param {string} key @param {number} most @param {number} usual */
    const asked = (key, most, usual) =>
      /^\d+$/.test(query.get(key) ?? "") ? Math.min(Number(query.get(key)), most) : usual;
    this.recorded = recorded;
    this.board = board;
    this.step = asked("step", last, 0);
    this.seat = asked("seat", names.length - 1, recorded.ownSeat);
    this.open = query.has("open");
    const controls = { current: () => this.step, go: this.#go, fault: this.#toFault };
    this.transport = transport(last, controls, signal);
    this.list = moveList(recorded, this.#verdicts, this.#jump);
    this.playOn = button(t("review.play-on"), () => askPlayOn(recorded, this.step, this.seat), {
      icon: "play",
    });
    const sheet =
      recorded.game === "koikoi" && iconButton("score", t("sheet"), () => this.#openSheet().catch(showError));
    this.element = h(
      "div",
      { class: "replay" },
      topBar(recorded, t("review.title"), { href: "#/", label: t("home"), icon: "home" }, [
        sheet,
        recordTools(recorded, () => this.#link),
      ]),
      h("div", { class: "replay-stage" }, board.element),
      this.transport.element,
      h("div", { class: "replay-side" }, this.#card, this.#viewpoint(), this.#findings, this.list.element),
    );
    signal.addEventListener("abort", () => clearTimeout(this.#address));
  }

  /** @param {boolean} animate whether this step follows the one on the board */
  async show(animate) {
    const { recorded, board, step, seat } = this;
    const turn = ++this.#turns;
    this.#annotate();
    const { view, hands } = await recorded.frame(seat, step);
    if (turn !== this.#turns) return;
    const shown = { hands: this.open ? hands : undefined };
    const follows =
      animate && !board.busy && board.view?.event_count === view.event_count - view.events.length;
    board.highlight(null);
    if (follows) await board.show(view, shown);
    else board.draw(view, shown);
    if (turn !== this.#turns) return;
    this.#pointAtMove();
    this.element.dataset.step = String(step);
  }

  async awaitReview() {
    const bar = h("progress", { max: 1, "aria-labelledby": "reviewing" });
    fill(
      this.#findings,
      h("section", { class: "reviewing" }, h("p", { id: "reviewing" }, t("review.running")), bar),
    );
    try {
      this.#review = await this.recorded.review((progress) => {
        if (progress > 0) bar.value = progress;
      });
    } catch (error) {
      if (!this.recorded.signal.aborted) fill(this.#findings, h("p", { role: "alert" }, errorText(error)));
      return;
    }
    for (const verdict of this.#review.moves) this.#verdicts.set(verdict.step, verdict);
    this.list.draw();
    this.#summarise();
    this.#annotate();
    this.#pointAtMove();
    announce(t("review.ready"));
  }

  #go = (/** @type {number} */ wanted) => {
    const step = Math.max(0, Math.min(wanted, this.recorded.last));
    if (step === this.step) return;
    const onwards = step === this.step + 1;
    this.step = step;
    this.#changed(onwards);
  };

  /** As `go`, from further down a page that has scrolled the table out of sight. */
  #jump = (/** @type {number} */ step) => {
    this.#go(step);
    this.element.scrollTo({ top: 0 });
  };

  #toFault = (/** @type {number} */ direction) => {
    const faults = [...this.#verdicts.values()].filter(
      ({ seat, grade, step }) =>
        seat === this.seat && FAULTS.includes(grade) && (step - this.step) * direction > 0,
    );
    this.#go(faults.at(direction > 0 ? 0 : -1)?.step ?? this.step);
  };

  /** The address that opens the game as it is shown now. */
  get #link() {
    const query = `step=${this.step}&seat=${this.seat}${this.open ? "&open" : ""}`;
    return new URL(`/#/review/${this.recorded.id}?${query}`, location.href).href;
  }

  #changed(animate = false) {
    this.show(animate).catch(showError);
    clearTimeout(this.#address);
    const [here] = this.#link.split("?");
    const rewrite = () => location.href.split("?")[0] === here && history.replaceState(null, "", this.#link);
    this.#address = setTimeout(rewrite, ADDRESS_MS);
  }

  /** Points at the piece that was played or, after a fault, at the one that should have been. */
  #pointAtMove() {
    const played = this.recorded.outline.steps[this.step];
    const verdict = this.#verdicts.get(this.step);
    const move = verdict?.reasons ? verdict.best : (played?.move ?? "");
    // Another seat's tile may have a twin in the hand that is showing.
    const piece = played?.seat === this.seat || this.recorded.game === "koikoi" ? pieceOf(move) : null;
    if (piece) this.board.highlight({ pieces: [piece] });
  }

  #annotate() {
    const { recorded, step } = this;
    fill(this.#card, verdictCard(recorded, step, this.#verdicts.get(step)));
    for (const part of [this.transport, this.list, this.#graph]) part?.point(step);
    this.playOn.disabled = step === recorded.last && recorded.outline.result !== null;
  }

  #summarise() {
    const { recorded, seat } = this;
    const review = this.#review;
    if (!review) return;
    this.#graph = chanceGraph(recorded, review, seat, this.#jump);
    fill(
      this.#findings,
      this.#graph.element,
      moments(recorded, review, seat, this.#jump),
      luckAndSkill(review.seats[seat], recorded.outline.result !== null),
      gradeTable(review, recorded.names),
    );
  }

  #viewpoint() {
    const seats = this.recorded.names.map((name, value) => ({ value, label: h("bdi", null, name) }));
    const sit = (/** @type {number} */ seat) => {
      this.seat = seat;
      this.#summarise();
      this.#changed();
    };
    const lay = (/** @type {boolean} */ open) => {
      this.open = open;
      this.#changed();
    };
    return h(
      "div",
      { class: "viewpoint" },
      segmented(t("review.seat"), seats, this.seat, sit),
      h("div", { class: "spread" }, toggle(t("review.face-up"), this.open, lay), this.playOn),
    );
  }

  async #openSheet() {
    const { recorded } = this;
    const { view } = await recorded.frame(this.seat, recorded.last);
    openDialog({ title: t("sheet"), body: matchSheet(view, recorded.names), name: "score" });
  }
}
