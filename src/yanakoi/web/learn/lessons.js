/** Finds the pupil's place in a lesson's script, which the host gives along with the deal that fits it. */

import { api } from "../core/api.js";

/** @import { Highlight, View } from "../core/types.js" */
/** @typedef {{ move: string, pages: ({ id: string } & Highlight)[] }} Step */
/** @typedef {{ steps: Step[], counted: string[], asking: string[] }} Script */

/**
 * @param {string} game
 * @param {AbortSignal} signal
 * @returns {Promise<Script>}
 */
export function loadScript(game, signal) {
  return api("GET", `/lessons/${game}`, { signal });
}

/**
 * The step that a view has reached, which makes a reload or a move taken back land on the right one.
 * @param {Script} script
 * @param {View} view
 */
export function stepNumber({ counted, asking }, view) {
  const made = view.events.filter((event) => event.seat === view.seat && counted.includes(event.type));
  const last = made.at(-1);
  return made.length - Number(last?.n === view.event_count && asking.includes(last.type));
}

/**
 * @param {Step} step
 * @param {View} view
 */
export function allowedMoves(step, view) {
  return view.legal_moves.filter((move) => `${move} `.startsWith(`${step.move} `));
}
