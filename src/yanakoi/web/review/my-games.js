/** This browser's finished games. */

import { api } from "../core/api.js";
import { isOffered } from "../core/games.js";
import { gather } from "../core/gather.js";
import { list, t } from "../core/i18n.js";
import { botName } from "../core/names.js";
import { myTables } from "../core/tables.js";
import { namesOf, withLevel } from "./common.js";

/** @import { Entry } from "../core/types.js" */
/** @import { PlayedGame } from "./types.js" */

const AT_ONCE = 25;

/**
 * Oldest first. Games passed around one device are left out, since no seat of theirs is "mine".
 * @param {(games: PlayedGame[]) => void} show is called again if a server's games come later
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement | null>} a line that says what is missing
 */
export function showMyGames(show, signal) {
  return gather(
    myTables().filter(({ tokens }) => Object.keys(tokens).length === 1),
    (entries) => played(entries, signal),
    (games) => show(games.sort((a, b) => a.date.localeCompare(b.date))),
    signal,
  );
}

/** @param {Entry[]} entries @param {AbortSignal} signal */
async function played(entries, signal) {
  const seats = entries.map(({ id, tokens }) => ({ table: id, token: Object.values(tokens)[0] }));
  /** @type {PlayedGame[]} */
  const games = [];
  for (let start = 0; start < seats.length; start += AT_ONCE) {
    const body = { tables: seats.slice(start, start + AT_ONCE) };
    games.push(...(await api("POST", "/statistics", { body, signal })).games);
  }
  return games.filter(({ game }) => isOffered(game));
}

/** Across games, a bot is known by its level. @param {PlayedGame["opponents"][number]} opponent */
export const opponentName = ({ name, bot }) => (bot ? botName(bot) : (name ?? t("stats.someone")));

/** One game's opponents, as its review calls them. @param {PlayedGame} played */
export function against({ game, seat, opponents }) {
  const seats = [...opponents.slice(0, seat), { name: null, bot: null }, ...opponents.slice(seat)];
  const titles = namesOf(game, seats, seat).map((name, each) => withLevel(name, seats[each].bot));
  return t("stats.against", { names: list(titles.filter((_, each) => each !== seat)) });
}
