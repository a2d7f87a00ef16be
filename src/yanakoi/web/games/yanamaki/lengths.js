// Written by tools/game_lengths.py, from 200 games each between greedy players.

/**
 * Turns for each player, by preset and number of players: the median of a game.
 * @type {Record<string, Record<number, number>>}
 */
export const TURNS = {
  standard: { 2: 88, 3: 57, 4: 44 },
  quick: { 2: 68, 3: 34, 4: 28 },
  literal: { 2: 50, 3: 50, 4: 50 },
  brisk: { 2: 22, 3: 19, 4: 18 },
};
