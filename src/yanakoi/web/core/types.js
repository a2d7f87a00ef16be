/** The shapes that the server sends (see docs/views.md), and those that pages share. */

/** @typedef {import("../table/table.js").Table} Table */
/** @typedef {import("../boards/board.js").Board<any>} Board */
/** @typedef {{ preset: string } & Record<string, any>} Rules */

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
 * @typedef {object} SetProgress
 * @property {string | null} culture
 * @property {string[]} kkinacos
 * @property {boolean} black
 * @property {number} pieces
 * @property {number} distance
 */

/**
 * The other fields depend on the type.
 * @typedef {{ type: string, n: number } & Record<string, any>} GameEvent
 */

/**
 * @typedef {object} CommonView
 * @property {string} game
 * @property {number} players
 * @property {Rules} rules
 * @property {number | null} seat
 * @property {number | null} to_move
 * @property {string} phase
 * @property {string[]} hand
 * @property {number[]} hand_counts
 * @property {string[]} legal_moves
 * @property {boolean} is_over
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {number[]} resigned
 * @property {GameEvent[]} events
 * @property {number} event_count
 */

/**
 * @typedef {CommonView & { round: number, dealer: number, field: string[], captured: string[][],
 *   pending: string | null, calls: number[], called_at: number[], pile_count: number,
 *   matches: Record<string, string[]>, yaku: Record<string, number>[], progress: YakuProgress[][],
 *   stop: Payout | null, rounds: Round[] }} KoiKoiView
 */

/**
 * @typedef {object} Memory
 * @property {string[][]} holds
 * @property {number[][]} at_most
 */

/**
 * @typedef {CommonView & { table: string[], mode: string | null, top: number, laid: number, turn: number,
 *   sucanga_counts: number[], rungs: number[], progress: SetProgress | null, draw_count: number,
 *   tiles: Record<string, { role: string, moves: string[], why?: string | null }>, memory: Memory,
 *   hands: string[][] | null, distances: number[] | null }} YanaMakiView
 */

/**
 * Either game's view. Cast to KoiKoiView or YanaMakiView for exact types.
 * @typedef {CommonView & Record<string, any>} View
 */

/** @typedef {"won" | "shared" | "lost"} Outcome */

/**
 * @typedef {object} SeatFacts
 * @property {"person" | "bot" | "open"} kind
 * @property {string | null} name
 * @property {string | null} bot
 * @property {boolean} resigned
 * @property {Outcome | null} outcome
 * @property {number} timeouts
 * @property {boolean} present
 */

/**
 * @typedef {object} Facts
 * @property {string} game
 * @property {Rules} rules
 * @property {"waiting" | "playing" | "over" | "abandoned"} status
 * @property {"host" | "absence" | null} closed_by
 * @property {number | null} seat
 * @property {number | null} host
 * @property {boolean} public
 * @property {boolean} online
 * @property {boolean} hints_allowed
 * @property {string} created
 * @property {number | null} to_move
 * @property {SeatFacts[]} seats
 * @property {number} spectators
 * @property {{ seconds: number, remaining: number | null, starts_in: number | null } | null} clock
 * @property {{ seat: number, version: number } | null} timed_out
 * @property {{ wanted: number[], table: string | null }} rematch
 * @property {string | null} tag
 */

/** @typedef {{ table: string, version: number, view: View | null, facts: Facts }} State */
/** @typedef {{ table: string, version: number, facts: Facts, scores: number[], updated: string }} Summary */
/** @typedef {{ game: string, rules: Rules, seats: string[] } & Record<string, any>} TableRequest */

/**
 * A table that this browser has a seat at.
 * @typedef {{ id: string, game: string, tokens: Record<string, string>, updated: number, invite?: string,
 *   request?: TableRequest, over?: boolean } & Record<string, any>} Entry
 */

/**
 * @typedef {object} Description
 * @property {string} game
 * @property {number[]} players
 * @property {Record<string, Record<string, any>>} presets
 * @property {Record<string, { type: string, min?: number, max?: number, choices?: any[] }>} options
 * @property {Rules} rules
 * @property {({ id: string, kind: string } & Record<string, any>)[]} pieces
 * @property {{ id: string, points: number, after_call: number, category: string, need: number,
 *   cards: string[], extra: boolean }[]} yaku Koi-Koi only
 * @property {Record<string, number[]>} modes Yana Maki only
 */

/**
 * @typedef {object} Page
 * @property {HTMLElement} root
 * @property {Record<string, string>} params
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal fires when the visitor leaves the page
 */

/** @typedef {{ path: string, bare?: boolean, load: () => Promise<{ default: (page: Page) => unknown }> }} Route */
/** @typedef {{ label: string, icon: string, href: string, game?: string }} HomeLink */
/** @typedef {{ when: (table: Table) => unknown, load: () => Promise<{ default: (table: Table) => unknown }> }} Plugin */
/** @typedef {{ moves?: string[], pieces?: string[], zones?: string[] }} Highlight */
/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Children} Child */
/** @typedef {Child[]} Children */

export {};
