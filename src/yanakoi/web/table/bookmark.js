/** How far this device has shown a table's events, so that it can tell what its player has missed. */

import { byStandIn } from "../core/narrate.js";
import { saveTable } from "../core/tables.js";

/** @import { GameEvent, Table } from "../core/types.js" */

export class Bookmark {
  #table;
  #seen;
  /** Events that are on show, and that a reload must bring back. @type {Set<number>} */
  #held = new Set();

  /** @param {Table} table */
  constructor(table) {
    const { entry, state } = table;
    this.#table = table;
    this.#seen = entry?.seen ?? (entry && !entry.over ? 0 : (state.view?.event_count ?? 0));
  }

  /** Whoever made a move, on any device, has seen what came before it. @param {number} [last] */
  unseen(last) {
    const { state, seats } = this.#table;
    const events = state.view?.events.slice(this.#seen, last) ?? [];
    const own = events.findLastIndex(
      (event) => seats.includes(event.seat) && !byStandIn(event) && event.type !== "resign",
    );
    return events.slice(own + 1);
  }

  /** A draft's events are not the table's yet, and a page out of sight shows nothing. @param {number} last */
  advance(last) {
    if (this.#table.signal.aborted || document.hidden) return;
    this.#seen = Math.max(this.#seen, Math.min(last, this.#table.state.view?.event_count ?? 0));
  }

  /**
   * @param {GameEvent} event
   * @param {Promise<unknown>} read
   */
  async hold(event, read) {
    this.#held.add(event.n);
    await read;
    this.#held.delete(event.n);
    this.advance(event.n);
    this.save();
  }

  save() {
    const { id, entry, signal } = this.#table;
    const seen = Math.min(this.#seen, ...[...this.#held].map((n) => n - 1));
    if (entry && entry.seen !== seen && !signal.aborted) saveTable({ id, seen, updated: entry.updated });
  }
}
