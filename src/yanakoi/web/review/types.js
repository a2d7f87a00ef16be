/** The shapes that the routes for records send (see docs/review.md). */

/** @import { Rules, View } from "../core/types.js" */
/** @import { Reason } from "../learn/reasons.js" */

/**
 * @typedef {object} Outline
 * @property {string} game
 * @property {number} players
 * @property {Rules} rules
 * @property {(string | null)[]} names
 * @property {(string | null)[]} bots
 * @property {string | null} date
 * @property {{ scores: number[], winners: number[] } | null} result
 * @property {("won" | "shared" | "lost" | null)[]} outcomes
 * @property {Step[]} steps
 */

/**
 * A step without a move is a resignation.
 * @typedef {{ seat: number, stage: number, move?: string, stand_in?: true, timeout?: true }} Step
 */

/** @typedef {{ view: View, hands: string[][] }} Frame */

/**
 * @typedef {object} Verdict
 * @property {number} step
 * @property {number} seat
 * @property {number} stage
 * @property {string} move
 * @property {string} best
 * @property {number} loss
 * @property {number} win
 * @property {string} grade
 * @property {true} [stand_in] a bot made the move for this seat's person
 * @property {{ best: Reason[], played: Reason[] }} [reasons] only for a loss beyond the search's noise
 * @property {Record<string, number>} [options] likewise: each legal move's loss
 */

/**
 * @typedef {object} SeatReview
 * @property {number} decisions
 * @property {number} mean_loss
 * @property {Record<string, number>} grades
 * @property {number[]} moments
 * @property {number} start
 * @property {{ own: number, others: number, resignation: number }} skill_parts
 * @property {number} skill_error
 * @property {number} result
 */

/** @typedef {{ moves: Verdict[], seats: SeatReview[], scale: Record<string, number> }} Review */

/**
 * Each game adds its own figures.
 * @typedef {object} PlayedGame
 * @property {string} table
 * @property {string} game
 * @property {string} date
 * @property {number} seat
 * @property {{ name: string | null, bot: string | null }[]} opponents
 * @property {"won" | "shared" | "lost"} result
 * @property {SeatReview | null} review
 */

export {};
