/** How long a game lasts. */

import { t } from "../core/i18n.js";

/** @type {Record<string, Record<number, number>>} */
const TURNS = {};

/**
 * @param {string} game
 * @param {string} preset
 * @param {number} players
 * @param {Record<string, any>} options
 */
export function lengthText(game, preset, players, options) {
  if (game === "koikoi") return t("setup.rounds", { count: options.rounds });
  const turns = TURNS[preset]?.[players];
  return turns ? t("setup.turns", { count: turns }) : "";
}
