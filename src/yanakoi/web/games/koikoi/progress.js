/** How near both players are to each yaku. */

import { pieceRow } from "../../boards/pieces.js";
import { openDialog } from "../../core/dialog.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { yakuAbout, yakuName, yakuNative } from "./pieces.js";

/** @import { KoiKoiView, YakuProgress } from "./types.js" */
/** @import { Scene } from "./scene.js" */

/** Longer lists of wanted cards ("any plain") say less than the yaku's description does. */
export const FEW_CARDS = 5;

/**
 * @param {YakuProgress} row
 * @param {number | undefined} points what it scores now
 */
function standing(row, points) {
  if (points) return t("points", { count: points });
  if (row.held_back) return t(`koikoi.held-back.${row.held_back}`);
  return row.possible
    ? t("koikoi.have", { have: Math.min(row.have, row.need), need: row.need })
    : t("koikoi.blocked");
}

/**
 * @param {YakuProgress} row
 * @param {string} whose
 */
function pips(row, whose) {
  const marks = Array.from({ length: row.need }, (_, index) => h("i", { class: index < row.have && "on" }));
  return h("span", { class: `pips ${whose}${row.possible ? "" : " blocked"}`, "data-have": row.have }, marks);
}

/**
 * Every yaku in play, with the top player's pips above its name and the bottom player's below.
 * @param {Scene} scene
 * @param {string[]} names
 */
export function progressList(scene, names) {
  const seats = [1 - scene.bottom, scene.bottom];
  const items = scene.progress[scene.bottom].map(({ yaku, points }, index) => {
    const rows = seats.map((seat) => scene.progress[seat][index]);
    const made = seats.some((seat) => scene.yaku[seat][yaku]);
    const dead = !made && rows.every((row) => !row.possible);
    const spoken = seats.map(
      (seat, side) => `${names[seat]}: ${standing(rows[side], scene.yaku[seat][yaku])}`,
    );
    const label = h(
      "span",
      { class: "yaku-label", "aria-hidden": true },
      h("span", null, t(`yaku.${yaku}.short`)),
      h("b", null, points),
    );
    return h(
      "li",
      { class: made ? "made" : dead && "dead", "data-yaku": yaku },
      pips(rows[0], "theirs"),
      label,
      pips(rows[1], "mine"),
      h("span", { class: "sr-only" }, `${yakuName(yaku)}. ${spoken.join(". ")}`),
    );
  });
  return h("ul", { class: items.length > 10 ? "yaku-list many" : "yaku-list" }, items);
}

/**
 * @param {Scene} scene
 * @param {string[]} names
 * @param {KoiKoiView["rules"]} rules
 */
export function openProgress(scene, names, rules) {
  const seats = [scene.bottom, 1 - scene.bottom];
  const entries = scene.progress[scene.bottom].map(({ yaku, points }, index) => {
    const sides = seats.map((seat) => {
      const row = scene.progress[seat][index];
      const cards = pieceRow("koikoi", row.cards);
      if (row.possible && row.have < row.need && row.wanted.length + row.have <= FEW_CARDS + 1) {
        const wanted = pieceRow("koikoi", row.wanted);
        wanted.classList.add("wanted");
        wanted.setAttribute("role", "group");
        wanted.setAttribute("aria-label", t("koikoi.wanted"));
        cards.append(wanted);
      }
      const words = [h("bdi", null, names[seat]), ": ", h("b", null, standing(row, scene.yaku[seat][yaku]))];
      return h("div", null, h("p", { class: "small" }, words), cards);
    });
    const native =
      yakuNative(yaku) !== yakuName(yaku) && h("span", { class: "muted" }, ` ${yakuNative(yaku)}`);
    return h(
      "div",
      { class: "yaku-entry" },
      h(
        "h3",
        null,
        h("span", null, yakuName(yaku), native),
        h("span", { class: "chip" }, t("points", { count: points })),
      ),
      h("p", { class: "muted small" }, yakuAbout(yaku, rules)),
      sides,
    );
  });
  const note = rules.minimum > 1 && h("p", { class: "small" }, t("koikoi.minimum", rules));
  openDialog({ title: t("koikoi.progress"), body: [note, entries], name: "progress" });
}
