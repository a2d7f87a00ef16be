/** What the player is asked, and the buttons for the moves that are not a click on a tile. */

import { button, h } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { modeName, pieceName } from "./pieces.js";

/** @import { Board } from "../../boards/board.js" */
/** @import { Child } from "../../core/types.js" */
/** @import { YanaMakiDescription, YanaMakiView } from "./types.js" */

/**
 * @param {Board<any, YanaMakiDescription>} board
 * @param {YanaMakiView["next_rungs"]} next the rungs that can be filled
 * @returns {{ text: string, actions: Child, key: string }} `key` changes whenever the actions do
 */
export function prompt(board, next) {
  const { moves, chosen } = board;
  /** @type {YanaMakiView} */
  const view = board.view;
  const over = view.is_over && !board.busy;
  const undoable = board.draft > 0 && !board.busy;
  const key = JSON.stringify([
    moves,
    view.event_count,
    chosen?.dataset.moves,
    board.marked,
    undoable,
    over && !!board.options.ending,
  ]);
  const undo =
    undoable &&
    button(t("yanamaki.undo"), null, {
      icon: "undo",
      "data-action": "undo",
      "aria-keyshortcuts": "U Backspace",
    });
  if (moves.length === 0) return { key, text: board.idleText(), actions: over ? board.options.ending : undo };

  /** @param {string} move @param {Child} label @param {Record<string, unknown>} [props] */
  const offer = (move, label, props) =>
    moves.includes(move) && button(label, null, { "data-moves": move, ...props });
  /** @param {string} move */
  const mode = (move) => {
    const id = move.split(" ").at(-1) ?? "";
    return offer(move, [modeName(id), h("small", null, board.description.modes[id].join(" "))], {
      "data-first": true,
    });
  };

  if (chosen) {
    const actions = (chosen.dataset.moves ?? "")
      .split("|")
      .sort()
      .map((move) => {
        const [verb] = move.split(" ");
        if (verb === "name") return mode(move);
        if (verb === "match")
          return offer(move, t("yanamaki.as", { rung: view.top }), { "data-first": true });
        if (verb === "change") return offer(move, t("yanamaki.change"), { icon: "swap", "data-first": true });
        return offer(move, t("yanamaki.as", { rung: verb === "up" ? next.up : next.down }), {
          icon: verb,
          "data-first": true,
        });
      });
    const question = view.phase === "change" ? "yanamaki.ask.mode" : "yanamaki.ask.how";
    return { key, text: t(question, { piece: pieceName(chosen.dataset.piece ?? "") }), actions };
  }
  if (view.phase === "open") return { key, text: t("yanamaki.ask.open"), actions: moves.map(mode) };
  if (moves.includes("yana-maki")) {
    const call = offer("yana-maki", t("yanamaki.call"), { kind: "primary call", "aria-keyshortcuts": "Y" });
    return { key, text: t("yanamaki.ask.call"), actions: call };
  }
  if (view.phase === "steal") {
    const name = board.names[view.victim ?? 0];
    const steal = offer("steal", t("yanamaki.steal"), { "aria-keyshortcuts": "S" });
    const leave = offer("leave", t("yanamaki.leave"), { "aria-keyshortcuts": "L" });
    return { key, text: t("yanamaki.ask.steal", { name }), actions: [steal, leave] };
  }

  // The button draws from the sucanga that a hint points at, or else the fullest.
  /** @param {string} move */
  const weight = (move) =>
    board.marked.moves?.includes(move) ? 1000 : view.sucanga_counts[Number(move.slice(5)) - 1];
  const [source] = moves.filter((move) => move.startsWith("draw ")).sort((a, b) => weight(b) - weight(a));
  const draw = offer(source, t("yanamaki.draw", { count: view.draw_count }), {
    kind: moves.every((move) => move.startsWith("draw ")) ? "primary" : "",
    "aria-keyshortcuts": "D",
  });
  const keep = offer("keep", t("yanamaki.keep"), { "aria-keyshortcuts": "K" });
  const rungs = list([next.down, next.up].filter(Boolean).map(String), "disjunction");
  return {
    key,
    text: t(`yanamaki.ask.${question(view, Boolean(rungs))}`, { rungs }),
    actions: [undo, draw, keep],
  };
}

/**
 * @param {YanaMakiView} view
 * @param {boolean} canLay
 */
function question(view, canLay) {
  /** @param {string} verb */
  const can = (verb) => view.legal_moves.some((move) => move.startsWith(verb));
  if (view.phase === "change") return "name";
  if (view.phase !== "start") return !canLay ? "refill" : can("keep") ? "more" : "follow";
  if (can("draw")) return can("change") || can("up") || can("down") ? "draw-or-wild" : "draw";
  return canLay ? "lay" : "change";
}
