/** The shapes of Yana Maki's views and description (see docs/views.md). */

/** @import { CommonView, Description } from "../../core/types.js" */

/**
 * @typedef {object} SetProgress
 * @property {string | null} culture
 * @property {string[]} kkinacos
 * @property {boolean} black
 * @property {number} pieces
 * @property {number} distance
 */

/**
 * @typedef {object} Memory
 * @property {string[][]} holds
 * @property {number[][]} at_most
 */

/**
 * @typedef {CommonView & { table: string[], mode: string | null, top: number, laid: number, turn: number,
 *   sucanga_counts: number[], rungs: number[], ladder: { rung: number, tile: string }[], victim: number | null,
 *   next_rungs: { up: number | null, down: number | null }, progress: SetProgress | null, draw_count: number,
 *   tiles: Record<string, { role: string, moves: string[], why?: string | null }>, memory: Memory,
 *   hands: string[][] | null, distances: number[] | null }} YanaMakiView
 */

/**
 * @typedef {Description & { modes: Record<string, number[]>, kkinacos: number[], hand_size: number }}
 *   YanaMakiDescription
 */

export {};
