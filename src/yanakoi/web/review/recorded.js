/** One recorded game: its outline, its frames as they are needed, and its review. */

import { ApiError, api } from "../core/api.js";
import { navigate } from "../core/router.js";
import { settings } from "../core/settings.js";
import { findTable, saveTable, seatNames } from "../core/tables.js";

/** @import { Facts } from "../core/types.js" */
/** @import { Frame, Outline, Review } from "./types.js" */

const FRAMES_AT_ONCE = 50;
const POLL_MS = 500;
const RETRY_MS = 3000;

export class Recorded {
  /** @type {Map<string, Promise<Frame[]>>} */
  #frames = new Map();

  /**
   * @param {string} id
   * @param {Outline} outline
   * @param {AbortSignal} signal
   */
  constructor(id, outline, signal) {
    this.id = id;
    this.path = pathOf(id);
    this.outline = outline;
    this.game = outline.game;
    this.last = outline.steps.length;
    this.signal = signal;
    const seats = outline.bots.map((bot, seat) => ({
      kind: bot ? "bot" : "person",
      bot,
      name: outline.names[seat],
    }));
    this.names = seatNames(/** @type {Facts} */ ({ game: outline.game, seats }));
  }

  /** @param {string} id @param {AbortSignal} signal */
  static async open(id, signal) {
    return new Recorded(id, await api("GET", `${pathOf(id)}/outline`, { signal }), signal);
  }

  /** The seat that this browser played, or else the first person's. */
  get ownSeat() {
    const [held] = Object.keys(findTable(this.id)?.tokens ?? {});
    return held ? Number(held) : Math.max(0, this.outline.bots.indexOf(null));
  }

  /** @param {number} seat @param {number} step */
  async frame(seat, step) {
    const frames = await this.#batch(seat, step);
    for (const near of [step + 10, step - 10]) {
      if (near >= 0 && near <= this.last) this.#batch(seat, near).catch(() => {});
    }
    return frames[step % FRAMES_AT_ONCE];
  }

  /**
   * Starts the review if need be, and waits for it through a busy or restarting server.
   * @param {(progress: number) => void} onProgress
   * @returns {Promise<Review>}
   */
  async review(onProgress) {
    const { signal } = this;
    for (let method = "POST"; ; ) {
      let pause = POLL_MS;
      try {
        const state = await api(method, `${this.path}/review`, { signal });
        if (state.review) return state.review;
        onProgress(state.progress);
        method = state.status === "none" ? "POST" : "GET";
      } catch (error) {
        if (!(error instanceof ApiError && [0, 429, 502, 503].includes(error.status))) throw error;
        pause = RETRY_MS;
      }
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  /** @param {number} step @param {number} seat @param {string} bot */
  async playOn(step, seat, bot) {
    const body = { step, seat, bot, name: settings.name || null };
    const made = await api("POST", `${this.path}/tables`, { body, signal: this.signal });
    saveTable({ id: made.table, game: this.game, tokens: { [made.seat]: made.token } });
    navigate(`/table/${made.table}`);
  }

  /** @param {number} seat @param {number} step */
  #batch(seat, step) {
    const query = `seat=${seat}&start=${step - (step % FRAMES_AT_ONCE)}&count=${FRAMES_AT_ONCE}`;
    let batch = this.#frames.get(query);
    if (!batch) {
      batch = api("GET", `${this.path}/frames?${query}`, { signal: this.signal }).then(
        (answer) => answer.frames,
      );
      batch.catch(() => this.#frames.delete(query));
      this.#frames.set(query, batch);
    }
    return batch;
  }
}

/** @param {string} id */
function pathOf(id) {
  return `/api/records/${encodeURIComponent(id)}`;
}
