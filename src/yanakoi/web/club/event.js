/** A tournament's or a class's state, kept fresh, and the controls that both have. */

import { api } from "../core/api.js";
import { confirmDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { shareBox } from "../online/share.js";
import { action, namesOf, poll } from "./common.js";
import { checkNews } from "./news.js";
import { whoAmI } from "./player.js";

/** @import { OwnProfile, TournamentState } from "yanakoi/api" */
/** @import { Page } from "../core/types.js" */

const EVERY_MS = 2000;

export class ClubEvent {
  #draw = () => {};

  /** @param {Page} page */
  static async open({ params, signal }) {
    const path = `/tournaments/${encodeURIComponent(params.id)}`;
    const [state, { me }] = await Promise.all([api("GET", path, { signal }), whoAmI(signal)]);
    return new ClubEvent(path, state, me, signal);
  }

  /**
   * @param {string} path
   * @param {TournamentState} state
   * @param {OwnProfile | null} me
   * @param {AbortSignal} signal
   */
  constructor(path, state, me, signal) {
    this.path = path;
    this.state = state;
    this.names = namesOf(state.standings);
    this.me = me;
    this.signal = signal;
    this.organising = me?.player === state.organiser;
  }

  /** This browser's player's row of the standings, if they have entered. */
  get mine() {
    return this.state.standings.find(({ player }) => player === this.me?.player);
  }

  /** Their table that has no result yet. */
  get myTable() {
    const tables = this.state.rounds.at(-1)?.tables ?? [];
    return tables.find(({ players, finished }) => !finished && players.includes(this.me?.player ?? ""));
  }

  /** Draws now, and after every change. @param {() => void} draw */
  follow(draw) {
    this.#draw = draw;
    draw();
    poll(() => this.refresh(), EVERY_MS, this.signal);
  }

  async refresh() {
    const { path, state, signal } = this;
    const next = await api("GET", `${path}?revision=${state.revision}`, { signal, timeout: 5 * EVERY_MS });
    if (!next || next.revision <= this.state.revision) return;
    const before = this.myTable?.table;
    this.state = next;
    this.names = namesOf(next.standings);
    this.#draw();
    if (this.myTable?.table !== before) await checkNews();
  }

  /** @param {string} method @param {string} path under the tournament's @param {unknown} [body] */
  async send(method, path, body) {
    await api(method, this.path + path, { body }).finally(() => this.refresh());
  }

  /** @param {string} player */
  nameOf(player) {
    return h("bdi", null, this.names.get(player));
  }

  /** The short code, the link and its QR code. */
  async invitation() {
    const { invite } = this.state;
    if (!invite) return null;
    const box = await shareBox(`/enter/${invite}`, t("online.invite"));
    const code = h(
      "p",
      { class: "invite-code" },
      h("span", { class: "muted" }, t("club.code.about")),
      " ",
      h("b", { class: "code" }, invite),
    );
    return h("section", { class: "panel stack invitation" }, code, box);
  }

  /** Ending it early, and deleting it. */
  closingActions() {
    const kind = this.state.format === "class" ? "class" : "tournament";
    const sure = (/** @type {string} */ key) => confirmDialog(t(key), t(`${key}.about`), t(key));
    const end = async () => (await sure(`club.end.${kind}`)) && this.send("POST", "/end");
    const remove = async () => {
      if (!(await sure(`club.delete.${kind}`))) return;
      await api("DELETE", this.path);
      navigate("/club", { replace: true });
    };
    return [
      this.state.status !== "over" && action(t(`club.end.${kind}`), end, { "data-key": "end" }),
      action(t(`club.delete.${kind}`), remove, { kind: "danger", icon: "trash", "data-key": "delete" }),
    ];
  }
}
