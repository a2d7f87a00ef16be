/** This browser's finished games, and the puzzles that it has solved. */

import { api } from "../core/api.js";
import { isOffered } from "../core/games.js";
import { list, t } from "../core/i18n.js";
import { botName } from "../core/names.js";
import { readStored, writeStored } from "../core/settings.js";
import { myTables } from "../core/tables.js";
import { namesOf, withLevel } from "./common.js";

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
    games.push(...(await api("POST", "/statistics", { body, signal })).games);
  }
  return games.filter(({ game }) => isOffered(game)).sort((a, b) => a.date.localeCompare(b.date));
}

/** Across games, a bot is known by its level. @param {PlayedGame["opponents"][number]} opponent */
export const opponentName = ({ name, bot }) => (bot ? botName(bot) : (name ?? t("stats.someone")));

/** One game's opponents, as its review calls them. @param {PlayedGame} played */
export function against({ game, seat, opponents }) {
  const seats = [...opponents.slice(0, seat), { name: null, bot: null }, ...opponents.slice(seat)];
  const titles = namesOf(game, seats, seat).map((name, each) => withLevel(name, seats[each].bot));
  return t("stats.against", { names: list(titles.filter((_, each) => each !== seat)) });
}

const solved = () => readStored("solved", /** @type {string[]} */ ([]));

/** @param {string} record @param {number} step */
export const isSolved = (record, step) => solved().includes(`${record}/${step}`);

/** @param {string} record @param {number} step */
export function markSolved(record, step) {
  writeStored("solved", [...new Set([`${record}/${step}`, ...solved()])].slice(0, SOLVED_KEPT));
}
