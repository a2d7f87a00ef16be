// Written by tools/game_lengths.py, from 200 games each between greedy players.

/**
 * Turns for each player, by preset and number of players: the mean of a Koi-Koi round, and the median of
 * a Yana Maki game.
 * @type {Record<string, Record<string, Record<number, number>>>}
 */
export const TURNS = {
  koikoi: {
    standard: { 2: 5.8 },
    extended: { 2: 3.5 },
    japanese: { 2: 4.8 },
    "koikoi-ai": { 2: 4.9 },
  },
  yanamaki: {
    standard: { 2: 88, 3: 57, 4: 44 },
    quick: { 2: 68, 3: 34, 4: 28 },
    literal: { 2: 50, 3: 50, 4: 50 },
  },
};
