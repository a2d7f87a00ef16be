/** What each game's rules are built from. */

import { pieceRow } from "../boards/pieces.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

/** @import { Child } from "../core/types.js" */

/**
 * One rule: its title, its sentences and its picture. A sentence that is false is not part of these rules.
 * @param {string} key
 * @param {(string | false)[]} sentences the ends of their keys
 * @param {Child} [picture]
 * @param {Record<string, unknown>} [params]
 */
export function rule(key, sentences, picture, params) {
  const texts = sentences.map((end) => end && h("p", { "data-says": end }, t(`${key}.${end}`, params)));
  return h("section", { class: "rule" }, h("div", null, h("h3", null, t(key)), texts), picture);
}

/**
 * Groups of pieces, each over its caption, with signs between them.
 * @param {string} game
 * @param {([pieces: string, caption: string] | string)[]} parts
 */
export function example(game, parts) {
  const shown = parts.map((part) =>
    typeof part === "string"
      ? h("span", { class: "sign", "aria-hidden": true }, part)
      : h("figure", null, pieceRow(game, part[0].split(" ")), h("figcaption", null, part[1])),
  );
  return h("div", { class: "example" }, shown);
}
