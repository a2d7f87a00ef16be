/** Events as sentences, for the log and for screen readers. */

import { has, list, t } from "./i18n.js";
import { modeName, pieceName, yakuName } from "./names.js";

/** @import { GameEvent, Outcome } from "./types.js" */

/**
 * @param {GameEvent} event
 * @param {string[]} names by seat
 * @param {number | null} me the seat that is addressed as "you"
 */
export function eventText(event, names, me) {
  /** @param {string[]} ids @param {"conjunction" | "disjunction"} [type] */
  const pieces = (ids, type) => list(ids.map(pieceName), type);
  /** @param {string} key @param {Record<string, unknown>} [params] @param {number} [seat] */
  const say = (key, params = {}, seat = event.seat) => {
    if (byStandIn(event)) return t(`event.${key}`, { name: standInName(names, seat, me), ...params });
    const you = seat === me && has(`event.${key}.you`);
    return t(`event.${key}${you ? ".you" : ""}`, { name: names[seat], ...params });
  };
  const piece = event.card || event.tile ? pieceName(event.card ?? event.tile) : "";
  switch (event.type) {
    case "cut": {
      const cut = event.cards.map((/** @type {string} */ card, /** @type {number} */ seat) =>
        say("cut", { piece: pieceName(card) }, seat),
      );
      return [...cut, event.dealer === null ? say("cut-again") : say("dealer", {}, event.dealer)].join(" ");
    }
    case "redeal":
      return say(`redeal-${event.reason}`);
    case "deal":
      return event.field ? say("deal", { round: event.round }, event.dealer) : say("open", { piece });
    case "choice":
      return say("choice", { piece, pieces: pieces(event.options, "disjunction") });
    case "capture":
      return say("capture", { piece, pieces: pieces(event.taken) });
    case "yaku":
      return say("yaku", { yaku: list(Object.keys(event.yaku).map(yakuName)), count: event.points });
    case "round-over":
      if (event.winner === null) return say("round-drawn", { round: event.round });
      return say("round-over", { round: event.round, count: event.points[event.winner] }, event.winner);
    case "game-over":
      return endingText([], event.winners, names, me);
    case "mode":
      return say("mode", { mode: modeName(event.mode) });
    case "name":
      return say("name", { piece, mode: modeName(event.mode) });
    case "lay":
      return say(event.wild ? "lay-wild" : "lay", { piece, rung: event.rung });
    case "draw":
      if (event.count === 0) return say("draw-none");
      if (event.tiles?.length) return say("draw-seen", { pieces: pieces(event.tiles) });
      return say("draw", { count: event.count, sucanga: event.sucanga });
    case "reshuffle":
      return say("reshuffle", { count: event.count });
    case "steal": {
      const key = `${event.victim === me ? "robbed" : "steal"}${event.tile ? "-seen" : ""}`;
      return say(event.kept ? key : `${key}-back`, { piece, victim: names[event.victim] });
    }
    default:
      return say(event.type, { piece });
  }
}

/**
 * Who won. A winning seat whose person has lost was won by the bot that took it over.
 * @param {(Outcome | null)[]} outcomes by seat, as the server gives them
 * @param {number[]} winners
 * @param {string[]} names
 * @param {number | null} me
 */
export function endingText(outcomes, winners, names, me) {
  const called = winners.map((seat) =>
    outcomes[seat] === "lost" ? standInName(names, seat, me) : names[seat],
  );
  if (winners.length > 1) return t("event.game-shared", { names: list(called) });
  const you = winners[0] === me && outcomes[winners[0]] !== "lost";
  return t(you ? "event.game-over.you" : "event.game-over", { name: called[0] });
}

/** Whether a bot did this in a person's seat, because their time ran out or they had resigned. */
export function byStandIn(/** @type {GameEvent} */ event) {
  return Boolean(event.timeout || event.resigned);
}

/**
 * @param {string[]} names
 * @param {number} seat
 * @param {number | null} me
 */
function standInName(names, seat, me) {
  return seat === me ? t("seat.standIn.you") : t("seat.standIn", { name: names[seat] });
}

/**
 * A steal or a draw as the rest of the table sees it, for a device that several people are looking at.
 * @param {GameEvent} event
 * @returns {GameEvent}
 */
export function publicEvent(event) {
  return event.type === "steal" || event.type === "draw"
    ? { ...event, tile: undefined, tiles: undefined }
    : event;
}
