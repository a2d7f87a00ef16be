/** The round, with whatever the house rules put at stake in it. */

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @import { Scene } from "./scene.js" */
/** @import { KoiKoiView } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {KoiKoiView["rules"]} rules
 */
export function roundLabel({ round, lights }, { rounds, target, minimum }) {
  const notes = [
    lights > 0 && t("koikoi.lights", { times: lights + 1 }),
    minimum > 1 && t("koikoi.minimum.short", { minimum }),
    target > 0 && t("koikoi.target", { count: target }),
  ].filter(Boolean);
  return [t("koikoi.round", { round, rounds }), notes.length > 0 && h("b", null, notes.join(" · "))];
}
