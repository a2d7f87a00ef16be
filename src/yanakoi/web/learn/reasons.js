/** Words the coach's facts about a move. The server vouches for them; this only translates. */

import { has, list, loadWords, t } from "../core/i18n.js";
import { cultureName, modeName, monthName, pieceName, yakuName } from "../core/names.js";

/** @typedef {{ code: string } & Record<string, any>} Reason */

/** @type {Record<string, (value: any) => string>} */
const WORDS = {
  card: pieceName,
  match: pieceName,
  take: pieceName,
  tile: pieceName,
  cards: (/** @type {string[]} */ cards) =>
    list(cards.map((card) => t("reason.quoted", { name: pieceName(card) }))),
  numbers: (/** @type {number[]} */ numbers) => list(numbers.map(String), "disjunction"),
  yaku: yakuName,
  month: monthName,
  mode: modeName,
  culture: cultureName,
};

export const loadReasons = () => loadWords("reasons");

/**
 * One sentence, or nothing for a stored fact of a kind that this release does not know.
 * @param {Reason} reason
 */
export function reasonText(reason) {
  const key = `reason.${reason.code}`;
  if (!has(key)) return "";
  const words = Object.entries(reason).map(([name, value]) => [name, WORDS[name]?.(value) ?? value]);
  const params = { count: reason.points, ...Object.fromEntries(words) };
  const text = t(key, params);
  return reason.take ? t("reason.taking", { ...params, text }) : text;
}
