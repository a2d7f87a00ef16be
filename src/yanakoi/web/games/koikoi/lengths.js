// Written by tools/game_lengths.py, from 200 games each between greedy players.

/**
 * Turns for each player, by preset and number of players: the mean of a round.
 * @type {Record<string, Record<number, number>>}
 */
export const TURNS = {
  standard: { 2: 5.8 },
  extended: { 2: 3.5 },
  japanese: { 2: 4.8 },
  "koikoi-ai": { 2: 4.9 },
  stakes: { 2: 4.8 },
};
