/** What this browser remembers of its studies: the puzzles solved, and the records opened. */

import { readStored, writeStored } from "../core/settings.js";

/** @typedef {{ id: string, file: string }} Opened */

const SOLVED_KEPT = 2000;
const OPENED_KEPT = 30;

/** Each is "record/step", or "game/id" for one that comes with the app. */
export const solved = () => readStored("solved", /** @type {string[]} */ ([]));

/** @param {string[]} puzzles */
export function markSolved(puzzles) {
  writeStored("solved", [...new Set([...puzzles, ...solved()])].slice(0, SOLVED_KEPT));
}

export const opened = () => readStored("records", /** @type {Opened[]} */ ([]));

/** @param {Opened[]} records */
export function noteOpened(records) {
  const ids = new Set(records.map(({ id }) => id));
  const others = opened().filter(({ id }) => !ids.has(id));
  writeStored("records", [...records, ...others].slice(0, OPENED_KEPT));
}
