/** The table that one click starts: the last one set up against bots, or a good first one. */

import { readStored, writeStored } from "../core/settings.js";

/** @import { TableRequest } from "../core/types.js" */

export const FIRST_BOT = "bot:easy";

/** @type {Record<string, TableRequest>} */
const FIRST = {
  koikoi: { game: "koikoi", rules: { preset: "standard", rounds: 3 }, seats: ["me", FIRST_BOT] },
  yanamaki: { game: "yanamaki", rules: { preset: "standard" }, seats: ["me", FIRST_BOT, FIRST_BOT] },
};

/**
 * @param {string} game
 * @returns {TableRequest}
 */
export function usualRequest(game) {
  const stored = readStored(`usual.${game}`, FIRST[game]);
  const sound =
    stored.game === game && typeof stored.rules?.preset === "string" && Array.isArray(stored.seats);
  return structuredClone(sound ? stored : FIRST[game]);
}

/** @param {TableRequest} request */
export function rememberRequest({ game, rules, seats }) {
  if (seats.slice(1).every((seat) => seat.startsWith("bot:")))
    writeStored(`usual.${game}`, { game, rules, seats });
}
