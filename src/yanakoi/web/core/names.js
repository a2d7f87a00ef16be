/** The games' own words, in the visitor's language. */

import { knownPieces } from "./api.js";
import { has, t } from "./i18n.js";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/** @param {string} card @returns {number} 1 to 12, or 0 for anything that is not a card */
export const monthOf = (card) => MONTHS.indexOf(card.split("-")[0]) + 1;
/** @param {string} tile @returns {number} 0 for a black tile */
export const numberOf = (tile) => Number(tile.split("-")[1] ?? 0);
/** @param {string} piece known once its game has been described */
export const kindOf = (piece) => knownPieces.get(piece)?.kind ?? "plain";

/** @param {string} game */
export const gameName = (game) => t(`game.${game}`);
/** @param {number} month */
export const monthName = (month) => t(`month.${month}`);
/** @param {number} month */
export const plantName = (month) => t(`plant.${month}`);
/** @param {string} kind @param {boolean} [plural] */
export const kindName = (kind, plural = false) => t(`${plural ? "kinds" : "kind"}.${kind}`);
/** @param {string} yaku */
export const yakuName = (yaku) => t(`yaku.${yaku}`);
/** @param {string} yaku */
export const yakuNative = (yaku) => t(`yaku.${yaku}.native`);
/** @param {string} yaku */
export const yakuAbout = (yaku) => t(`yaku.${yaku}.about`);
/** @param {number} points a yaku of none is out of the game */
export const yakuWorth = (points) => (points > 0 ? t("points", { count: points }) : t("yaku-off"));
/** @param {string} mode */
export const modeName = (mode) => t(`mode.${mode}`);
/** @param {string} culture */
export const cultureName = (culture) => t(`culture.${culture}`);
/** @param {string} preset */
export const presetName = (preset) => t(`preset.${preset}`);
/** @param {string} option */
export const optionName = (option) => t(`option.${option}`);
/** @param {string} option */
export const optionAbout = (option) => t(`option.${option}.about`);
/** @param {string} why */
export const whyText = (why) => t(`why.${why}`);
/** @param {string} bot */
export const botName = (bot) => (has(`bot.${bot}`) ? t(`bot.${bot}`) : bot);

/** @param {string} option @param {unknown} value */
export function optionValue(option, value) {
  if (typeof value === "boolean") return t(value ? "on" : "off");
  return has(`option.${option}.${value}`) ? t(`option.${option}.${value}`) : String(value);
}

/** @param {string} id a card or a tile */
export function pieceName(id) {
  if (id === "back" || id === "black") return t(`piece.${id}`);
  const [family, face] = id.split("-");
  const month = monthOf(id);
  if (!month) return t("piece.tile", { culture: cultureName(family), number: face });
  if (face === "ribbon") return t("card.ribbon", { plant: plantName(month) });
  return face.startsWith("plain") ? t("card.plain", { plant: plantName(month) }) : t(`card.${face}`);
}

/** A card's month and kind: "January, pine · light". @param {string} card */
export function cardDetail(card) {
  const ribbon = knownPieces.get(card)?.ribbon;
  const kind = ribbon ? t(`ribbon.${ribbon}`) : kindName(kindOf(card));
  return t("card.detail", { month: monthName(monthOf(card)), plant: plantName(monthOf(card)), kind });
}

/** A piece's name with all that its picture shows. @param {string} id */
export function pieceLabel(id) {
  // A plain or a ribbon has no name beyond its plant and kind.
  if (/-(plain|ribbon)/.test(id)) return cardDetail(id);
  if (monthOf(id)) return t("piece.label", { name: pieceName(id), detail: cardDetail(id) });
  if (kindOf(id) !== "kkinaco") return pieceName(id);
  return t("piece.label", { name: pieceName(id), detail: kindName("kkinaco") });
}

/** @param {string} move */
export function moveText(move) {
  const [verb, first, second] = move.split(" ");
  if (verb === "draw") return t("move.draw", { sucanga: first });
  if (verb === "mode") return t("move.mode", { mode: modeName(first) });
  if (verb === "name") return t("move.name", { piece: pieceName(first), mode: modeName(second) });
  return t(`move.${verb}`, first ? { piece: pieceName(first) } : {});
}
