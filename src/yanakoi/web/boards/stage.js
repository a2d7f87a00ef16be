/**
 * Puts pieces where a plan says, reusing their elements. The DOM always holds the final arrangement:
 * travel is only an animation from the old place, so nothing can be stranded on the way.
 */

import { gameOf } from "../core/games.js";
import { motionAllowed } from "../core/settings.js";
import { picture } from "./art.js";
import { pieceElement } from "./pieces.js";

/** @import { Box, Place } from "./layout.js" */
/** @typedef {Place & { id: string }} Spot */
/** @typedef {[zone: HTMLElement, arrange: (box: Box) => Spot[]][]} Plan */
/** @typedef {{ id: string, element: HTMLElement, zone: HTMLElement, at: Place, flight?: Animation }} Actor */

/**
 * @typedef {object} Travel
 * @property {HTMLElement} [from] where new pieces come from
 * @property {HTMLElement} [to] where pieces that leave go
 * @property {number} [stagger] milliseconds between new pieces
 */

const EASE = "cubic-bezier(0.3, 0, 0.2, 1)";

export class Stage {
  /** @type {Actor[]} */
  actors = [];

  /**
   * @param {HTMLElement} root
   * @param {string} game
   */
  constructor(root, game) {
    this.root = root;
    this.game = game;
    const { width, height } = gameOf(game).piece;
    this.ratio = height / width;
  }

  /**
   * @param {Plan} plan
   * @param {number} duration in milliseconds
   * @param {Travel} [travel]
   */
  arrange(plan, duration, { from, to, stagger = 0 } = {}) {
    const moving = duration > 0 && motionAllowed();
    // All measuring comes before all writing, so the browser lays the page out once.
    const origin = this.root.getBoundingClientRect();
    const wanted = plan.flatMap(([zone, arrange]) => {
      const box = zone.getBoundingClientRect();
      return arrange(box).map((spot) => {
        const at = { x: box.x - origin.x + spot.x, y: box.y - origin.y + spot.y, width: spot.width };
        return { zone, spot, at };
      });
    });
    const source = from && this.#middle(from, origin);
    const sink = to && this.#middle(to, origin);
    const seen = new Map(this.actors.map((actor) => [actor, this.#seenAt(actor, origin)]));

    const spare = [...this.actors];
    /** @param {(actor: Actor) => boolean} test */
    const claim = (test) => {
      const index = spare.findIndex(test);
      return index < 0 ? undefined : spare.splice(index, 1)[0];
    };
    const stayed = wanted.map(({ zone, spot }) => claim((old) => old.zone === zone && old.id === spot.id));
    let arrivals = 0;
    this.actors = wanted.map(({ zone, spot, at }, index) => {
      const { id } = spot;
      const old =
        stayed[index] ?? claim((other) => other.id === id && (from ? other.zone === from : id !== "back"));
      const element = old?.element ?? pieceElement(this.game, id);
      /** @type {Actor} */
      const actor = { id, element, zone, at, flight: old?.flight };
      element.style.left = `${spot.x}px`;
      element.style.top = `${spot.y}px`;
      element.style.setProperty("--piece", `${spot.width}px`);
      element.classList.toggle("tiny", spot.width < 34);
      if (!moving) {
        if (!old || !same(old.at, at)) actor.flight?.finish();
      } else if (old) {
        if (!same(old.at, at)) this.#fly(actor, seen.get(old) ?? old.at, duration, 0, old.zone !== zone);
      } else if (source) {
        const hidden = claim((other) => other.zone === from && other.id === "back");
        hidden?.element.remove();
        this.#fly(actor, hidden?.at ?? source, duration, stagger * arrivals++, true, id !== "back");
      } else {
        element.animate({ opacity: [0, 1] }, duration);
      }
      return actor;
    });
    for (const actor of spare) this.#dismiss(actor, moving ? duration : 0, sink);
    this.#order(plan.map(([zone]) => zone));
  }

  /**
   * Reading order follows the plan. Elements already in order are left alone, and so keep the focus.
   * @param {HTMLElement[]} zones
   */
  #order(zones) {
    for (const { element, zone } of this.actors) if (element.parentElement !== zone) element.remove();
    for (const zone of zones) {
      let next = zone.querySelector(":scope > .piece");
      for (const { element } of this.actors.filter((actor) => actor.zone === zone)) {
        if (element === next) next = next.nextElementSibling;
        else zone.insertBefore(element, next);
      }
    }
  }

  /**
   * @param {Actor} actor
   * @param {Place} start
   * @param {number} duration
   * @param {number} delay
   * @param {boolean} high whether it passes over the other pieces
   * @param {boolean} [turning] whether it starts face down
   */
  #fly(actor, start, duration, delay, high, turning = false) {
    const { element, at } = actor;
    actor.flight?.cancel();
    const frames = [this.#offset(at, start, 1, 1), this.#offset(at, start, 0, 1)];
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration, delay, easing: EASE, fill: "backwards" };
    if (turning) {
      frames.splice(1, 0, this.#offset(at, start, 0.5, 0.02));
      const back = element.appendChild(picture(this.game, ["back"]));
      back.classList.add("reverse");
      const shown = back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timing);
      shown.onfinish = shown.oncancel = () => back.remove();
    }
    if (delay > 0) element.animate({ opacity: [0, 0] }, delay);
    actor.flight = element.animate({ transform: frames }, timing);
    element.classList.toggle("flying", high);
    actor.flight.onfinish = () => element.classList.remove("flying");
  }

  /**
   * @param {Actor} actor
   * @param {number} duration
   * @param {Place} [sink]
   */
  #dismiss({ id, element, at }, duration, sink) {
    element.remove();
    if (!duration) return;
    // A copy leaves in its place, so that no zone holds a piece that is no longer there.
    const ghost = pieceElement(this.game, id, { decorative: true });
    ghost.classList.add("ghost");
    ghost.removeAttribute("data-piece");
    ghost.style.left = `${at.x}px`;
    ghost.style.top = `${at.y}px`;
    ghost.style.setProperty("--piece", `${at.width}px`);
    this.root.append(ghost);
    const frames = sink
      ? { transform: ["none", this.#offset(at, sink, 1, 1)], opacity: [1, 1, 1, 0] }
      : { opacity: [1, 0] };
    const leaving = ghost.animate(frames, { duration, easing: EASE });
    leaving.onfinish = leaving.oncancel = () => ghost.remove();
  }

  /**
   * The transform that shows a piece a share of the way from its place to another.
   * @param {Place} at
   * @param {Place} other
   * @param {number} share
   * @param {number} squeeze
   */
  #offset(at, other, share, squeeze) {
    const x = (other.x - at.x + (other.width - at.width) / 2) * share;
    const y = (other.y - at.y + ((other.width - at.width) * this.ratio) / 2) * share;
    const scale = 1 + (other.width / at.width - 1) * share;
    return `translate(${x}px, ${y}px) scale(${scale * squeeze}, ${scale})`;
  }

  /**
   * @param {HTMLElement} zone
   * @param {DOMRect} origin
   * @returns {Place}
   */
  #middle(zone, origin) {
    const box = zone.getBoundingClientRect();
    const width = Math.max(8, Math.min(box.width, box.height / this.ratio, 70));
    const y = box.y - origin.y + (box.height - width * this.ratio) / 2;
    return { x: box.x - origin.x + (box.width - width) / 2, y, width };
  }

  /**
   * @param {Actor} actor
   * @param {DOMRect} origin
   * @returns {Place}
   */
  #seenAt({ element, at, flight }, origin) {
    if (flight?.playState !== "running") return at;
    const box = element.getBoundingClientRect();
    const width = box.height / this.ratio;
    return { x: box.x - origin.x + (box.width - width) / 2, y: box.y - origin.y, width };
  }
}

/**
 * @param {Place} a
 * @param {Place} b
 */
function same(a, b) {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.width - b.width) < 1;
}
