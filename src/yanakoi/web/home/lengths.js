/** How long a game lasts. */

import { t } from "../core/i18n.js";
import { TURNS } from "./measured-lengths.js";

/**
 * @param {string} game
 * @param {string} preset
 * @param {number} players
 * @param {Record<string, any>} options
 */
export function lengthText(game, preset, players, options) {
  const turns = TURNS[game][preset][players] * (options.rounds ?? 1);
  // Games vary far too much for more figures than these to mean anything.
  const rough = turns < 20 ? Math.round(turns) : Math.round(turns / 5) * 5;
  return t("setup.turns", { count: Math.min(rough, options.turn_limit ?? rough) });
}
