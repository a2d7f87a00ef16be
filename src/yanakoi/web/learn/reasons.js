/** Words the coach's facts about a move. The server vouches for them; this only translates. */

import { has, loadWords } from "../core/i18n.js";
import { sentence } from "../core/sentence.js";

/** @import { CodedReason } from "yanakoi/api" */
/** @typedef {CodedReason & Record<string, any>} Reason */

export const loadReasons = () => loadWords("reasons");

/**
 * One sentence, or nothing for a stored fact of a kind that this release does not know.
 * @param {string} game
 * @param {Reason} reason
 */
export function reasonText(game, reason) {
  const key = `reason.${reason.code}`;
  if (!has(key)) return "";
  const remarks = Object.keys(reason).map((field) => `remark.${field}`);
  return remarks
    .filter(has)
    .reduce((text, remark) => sentence(game, remark, { ...reason, text }), sentence(game, key, reason));
}
