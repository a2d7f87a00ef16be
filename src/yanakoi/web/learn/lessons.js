/** Finds the pupil's place in a lesson's script, which the host gives along with the deal that fits it. */

import { api } from "../core/api.js";

/** @import { LessonScript, LessonStep } from "yanakoi/api" */
/** @import { View } from "../core/types.js" */

/**
 * @param {string} game
 * @param {AbortSignal} signal
 * @returns {Promise<LessonScript>}
 */
export function loadScript(game, signal) {
  return api("GET", `/lessons/${game}`, { signal });
}

/**
 * The step that a view has reached, which makes a reload or a move taken back land on the right one.
 * @param {LessonScript} script
 * @param {View} view
 */
export function stepNumber({ counted, asking }, view) {
  const made = view.events.filter((event) => event.seat === view.seat && counted.includes(event.type));
  const last = made.at(-1);
  return made.length - Number(last?.n === view.event_count && asking.includes(last.type));
}

/**
 * @param {LessonStep} step
 * @param {View} view
 */
export function allowedMoves(step, view) {
  return view.legal_moves.filter((move) => `${move} `.startsWith(`${step.move} `));
}
