/** The shapes of Koi-Koi's views and description (see docs/views.md). */

/** @import { CommonView, Description } from "../../core/types.js" */

/**
 * @typedef {object} Payout
 * @property {Record<string, number>} yaku
 * @property {number} base
 * @property {{ rule: string, times?: number, plus?: number }[]} steps
 * @property {number} total
 */

/**
 * @typedef {Payout & { round: number, dealer: number, winner: number | null, points: number[],
 *   scores: number[], calls: number[], captured: string[][], end: string, shown?: string[] }} Round
 */

/**
 * @typedef {object} YakuProgress
 * @property {string} yaku
 * @property {number} points
 * @property {number} have
 * @property {number} need
 * @property {string[]} cards
 * @property {string[]} wanted
 * @property {boolean} possible
 */

/**
 * @typedef {CommonView & { round: number, dealer: number, field: string[], captured: string[][],
 *   pending: string | null, calls: number[], called_at: number[], pile_count: number,
 *   matches: Record<string, string[]>, yaku: Record<string, number>[], progress: YakuProgress[][],
 *   stop: Payout | null, rounds: Round[] }} KoiKoiView
 */

/**
 * @typedef {{ id: string, points: number, after_call: number, category: string, need: number,
 *   cards: string[], extra: boolean }} Yaku
 */

/**
 * @typedef {Description & { yaku: Yaku[], stake: number, lucky_points: number, hand_size: number,
 *   field_size: number }} KoiKoiDescription
 */

export {};
