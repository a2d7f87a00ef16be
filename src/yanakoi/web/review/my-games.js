/** This browser's finished games, and the puzzles that it has solved. */

import { api } from "../core/api.js";
import { list, t } from "../core/i18n.js";
import { botName } from "../core/names.js";
import { readStored, writeStored } from "../core/settings.js";
import { myTables } from "../core/tables.js";

/** @import { PlayedGame } from "./types.js" */

const AT_ONCE = 25;
const SOLVED_KEPT = 2000;

/**
 * Oldest first. Games passed around one device are left out, since no seat of theirs is "mine".
 * @param {AbortSignal} signal
 */
export async function myGames(signal) {
  const seats = myTables().flatMap(({ id, tokens }) => {
    const held = Object.values(tokens);
    return held.length === 1 ? [{ table: id, token: held[0] }] : [];
  });
  /** @type {PlayedGame[]} */
  const games = [];
  for (let start = 0; start < seats.length; start += AT_ONCE) {
    const body = { tables: seats.slice(start, start + AT_ONCE) };
    games.push(...(await api("POST", "/api/statistics", { body, signal })).games);
  }
  return games.sort((a, b) => a.date.localeCompare(b.date));
}

/** @param {PlayedGame["opponents"][number]} opponent */
export const opponentName = ({ name, bot }) => (bot ? botName(bot) : (name ?? t("stats.someone")));

/** @param {PlayedGame} game */
export const against = (game) =>
  t("stats.against", { names: list([...new Set(game.opponents.map(opponentName))]) });

const solved = () => readStored("solved", /** @type {string[]} */ ([]));

/** @param {string} record @param {number} step */
export const isSolved = (record, step) => solved().includes(`${record}/${step}`);

/** @param {string} record @param {number} step */
export function markSolved(record, step) {
  writeStored("solved", [...new Set([`${record}/${step}`, ...solved()])].slice(0, SOLVED_KEPT));
}
