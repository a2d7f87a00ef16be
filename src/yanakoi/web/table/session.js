/** One seat's conversation with the server: the latest state, every event so far, and an unconfirmed draft. */

import { ApiError, api } from "../core/api.js";
import { Live } from "../core/live.js";

/** @import { GameEvent, State, View } from "../core/types.js" */

/**
 * @typedef {object} SessionOptions
 * @property {(advanced: boolean) => void} onState `advanced` is true when the game itself moved on
 * @property {(message: any) => void} onMessage
 * @property {(connected: boolean) => void} onConnection
 */

const MOVE_TIMEOUT_MS = 15000;

export class Session {
  /** Moves that are built but not yet sent. @type {string[]} */
  draft = [];
  /** @type {Live | undefined} */
  #live;
  /** @type {SessionOptions | undefined} */
  #options;

  /**
   * @param {string} id
   * @param {string | null} token
   * @param {AbortSignal} signal
   */
  static async open(id, token, signal) {
    return new Session(await api("GET", `/api/tables/${encodeURIComponent(id)}`, { token, signal }), token);
  }

  /**
   * @param {State} state
   * @param {string | null} token
   */
  constructor(state, token) {
    /** Its view holds every event. */
    this.state = state;
    this.token = token;
  }

  get #since() {
    return this.state.view?.event_count ?? 0;
  }

  /** @param {SessionOptions} options */
  listen(options) {
    this.#options = options;
    this.#live = new Live(this.state.table, {
      token: this.token,
      since: () => this.#since,
      onConnection: options.onConnection,
      onMessage: (message) => {
        if (message.type === "state") this.#receive(message);
        else if (message.type === "presence") this.#presence(message);
        else if (message.version > this.state.version) this.#catchUp();
        options.onMessage(message);
      },
    });
  }

  close() {
    this.#live?.close();
    this.#options = undefined;
  }

  /** @param {unknown} message */
  send(message) {
    this.#live?.send(message);
  }

  async refresh() {
    this.#receive(await this.#call("GET", ""));
  }

  /**
   * @param {string} action such as "resign"
   * @param {unknown} [body]
   */
  async post(action, body) {
    this.#receive(await this.#call("POST", `/${action}`, body));
  }

  /** Sends the draft and this move as one. @param {string} move */
  async commit(move) {
    try {
      await this.post("moves", { version: this.state.version, moves: [...this.draft, move] });
    } catch (error) {
      // The game had moved on: a second click, another tab, or the clock. There is nothing to tell.
      if (!(error instanceof ApiError && error.code === "stale-version")) throw error;
      await this.refresh();
    }
  }

  /**
   * Makes these moves the draft.
   * @param {string[]} moves
   * @returns {Promise<View | null>} the view after them, or null if the game moved on meanwhile
   */
  async preview(moves) {
    const since = this.#since;
    const view =
      moves.length > 0
        ? this.#whole((await this.#call("POST", "/preview", { moves })).view)
        : this.state.view;
    if (since !== this.#since) return null;
    this.draft = moves;
    return view;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   */
  #call(method, path, body) {
    const url = `/api/tables/${encodeURIComponent(this.state.table)}${path}?since=${this.#since}`;
    return api(method, url, { token: this.token, body, timeout: MOVE_TIMEOUT_MS });
  }

  /** If this fails too, the socket's next message tries again. */
  #catchUp() {
    this.refresh().catch(() => {});
  }

  /**
   * Joins a view's new events to those already held.
   * @param {View} view
   * @returns {View}
   */
  #whole(view) {
    const fresh = view.events.filter((/** @type {GameEvent} */ event) => event.n > this.#since);
    return { ...view, events: [...(this.state.view?.events ?? []), ...fresh] };
  }

  /** A move arrives twice, as an answer and as a push, in either order. @param {State} state */
  #receive(state) {
    if (state.version < this.state.version) return;
    const view = state.view && this.#whole(state.view);
    if (view && view.events.length !== view.event_count) {
      this.#catchUp();
      return;
    }
    const advanced = view !== null && (view.event_count > this.#since || !this.state.view);
    if (advanced) this.draft = [];
    this.state = { ...state, view };
    this.#options?.onState(advanced);
  }

  /** @param {{ present: number[], spectators: number }} message */
  #presence({ present, spectators }) {
    const { facts } = this.state;
    const seats = facts.seats.map((seat, index) =>
      seat.kind === "person" ? { ...seat, present: present.includes(index) } : seat,
    );
    this.state = { ...this.state, facts: { ...facts, seats, spectators } };
    this.#options?.onState(false);
  }
}
