/** The shapes that the server sends (see docs/views.md), and those that pages share. */

/** @typedef {import("../table/table.js").Table} Table */
/** @typedef {import("../boards/types.js").BoardApi} Board */
/** @typedef {{ preset: string } & Record<string, any>} Rules */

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
 * Any game's view. Each game's types.js has its exact one.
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
 * @property {string[]} [drafts] the first words of the moves that wait to be confirmed
 */

/**
 * @typedef {object} Page
 * @property {HTMLElement} root
 * @property {Record<string, string>} params
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal fires when the visitor leaves the page
 */

/** @typedef {{ path: string, bare?: boolean, load: () => Promise<{ default: (page: Page) => unknown }> }} Route */
/** @typedef {{ label: string, icon: string, href: string }} HomeLink */
/** @typedef {{ when: (table: Table) => unknown, load: () => Promise<{ default: (table: Table) => unknown }> }} Plugin */
/** @typedef {{ moves?: string[], pieces?: string[], zones?: string[] }} Highlight */
/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Children} Child */
/** @typedef {Child[]} Children */

export {};
