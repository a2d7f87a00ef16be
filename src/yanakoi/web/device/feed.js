/** A table's feed on the device. Told that some tab has stored the table, it asks for what is new. */

import { ApiError } from "../core/api.js";

/** @import { Feed, Listener, Transport } from "../transport/types.js" */

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30000;

/** @implements {Feed} */
export class DeviceFeed {
  /** Whether the game is under way. */
  playing = false;
  /** @type {Listener | undefined} */
  #listener;
  #closed = new AbortController();
  #version = 0;
  #failures = 0;
  #timer = 0;
  #looking = Promise.resolve();
  /** The code of the trouble that the page has been told of since the table last changed. */
  #told = "";
  #request;
  #onChange;

  /**
   * @param {string} table
   * @param {Transport["request"]} request
   * @param {(open: boolean) => void} onChange also called when `playing` may have changed
   */
  constructor(table, request, onChange) {
    this.table = table;
    this.#request = request;
    this.#onChange = onChange;
  }

  /** @param {Listener} listener */
  start(listener) {
    this.#listener = listener;
    // A page that was frozen has missed what the other tabs said.
    const { signal } = this.#closed;
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), { signal });
    this.#onChange(true);
    listener.onConnection("connected");
    this.check();
  }

  /** One look at a time, so that no event comes twice. */
  check() {
    this.#looking = this.#looking.then(() => this.#look()).catch(reportError);
  }

  async #look() {
    const [listener, { signal }] = [this.#listener, this.#closed];
    if (!listener) return;
    let state;
    try {
      const path = `/tables/${encodeURIComponent(this.table)}?since=${listener.since()}`;
      state = await this.#request("GET", path, { token: listener.token, signal });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      if (error.final) listener.onMessage({ type: "error", error: error.code, message: error.message });
      else this.trouble(error);
      return;
    }
    this.#failures = 0;
    if (signal.aborted || state.version <= this.#version) return;
    this.#version = state.version;
    this.#told = "";
    this.playing = state.facts.status === "playing";
    this.#onChange(true);
    listener.onMessage({ type: "state", ...state });
  }

  /** Tells the page once, and looks again later, which also restarts a worker. @param {ApiError} error */
  trouble(error) {
    if (error.code !== this.#told) this.#listener?.onMessage({ type: "trouble", error });
    this.#told = error.code;
    clearTimeout(this.#timer);
    const pause = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** this.#failures++);
    this.#timer = setTimeout(() => this.check(), pause);
  }

  close() {
    this.#closed.abort();
    clearTimeout(this.#timer);
    this.#onChange(false);
  }
}
