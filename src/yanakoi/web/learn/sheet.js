/** The rules sheet, made from a table's own options: as a dialog at the table, and as a page. */

import { loadArt } from "../boards/art.js";
import { describe } from "../core/api.js";
import { segmented } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { fill, h, loadStyles } from "../core/dom.js";
import { list, loadWords, t } from "../core/i18n.js";
import {
  gameName,
  optionAbout,
  optionName,
  optionValue,
  presetName,
  yakuName,
  yakuWorth,
} from "../core/names.js";
import { KOIKOI } from "../games/koikoi/rules-sheet.js";
import { YANAMAKI } from "../games/yanamaki/rules-sheet.js";

/** @import { Child, Description, Rules } from "../core/types.js" */
/** @typedef {Record<string, (description: Description) => Child>} Tabs */

/** @type {Record<string, Tabs>} */
const TABS = { koikoi: KOIKOI, yanamaki: YANAMAKI };
/** The tab last read in each game, which is where a player wants to be again. @type {Record<string, string>} */
const lastRead = {};

/**
 * Fetches all that a sheet needs.
 * @param {string} game
 * @param {Rules} rules
 */
export async function loadRules(game, rules) {
  const styles = loadStyles(new URL("./sheet.css", import.meta.url));
  const [description] = await Promise.all([describe(game, rules), loadWords("rules"), styles, loadArt(game)]);
  return description;
}

/**
 * @param {string} game
 * @param {Rules} rules
 */
export async function rulesSheet(game, rules) {
  return drawSheet(await loadRules(game, rules));
}

/** @param {Description} description */
function drawSheet(description) {
  const { game } = description;
  /** @type {Tabs} */
  const tabs = { ...TABS[game], options };
  const content = h("div");
  /** @param {string} tab */
  const show = (tab) => {
    lastRead[game] = tab;
    content.dataset.tab = tab;
    fill(content, tabs[tab](description));
    content.closest(".dialog-body")?.scrollTo(0, 0);
  };
  show(lastRead[game] ?? "play");
  const choices = Object.keys(tabs).map((value) => ({ value, label: t(`rules.tab.${value}`) }));
  return h("div", { class: "rules" }, segmented(t("rules.tabs"), choices, lastRead[game], show), content);
}

/** @param {Description} description as `loadRules` gave it */
export function openRules(description) {
  const title = t("rules.title", { game: gameName(description.game) });
  openDialog({ title, body: drawSheet(description), wide: true, name: "rules" });
}

/** @param {Description} description */
function options({ rules, presets }) {
  const rows = Object.entries(presets[rules.preset]).map(([option, usual]) => {
    const changed = JSON.stringify(rules[option]) !== JSON.stringify(usual);
    const value = option === "values" ? changedValues(rules.values) : optionValue(option, rules[option]);
    return h(
      "div",
      { "data-option": option },
      h("dt", null, optionName(option), " ", changed && h("span", { class: "chip" }, t("rules.changed"))),
      h("dd", { class: "value" }, value),
      h("dd", { class: "muted small" }, optionAbout(option)),
    );
  });
  return [
    h("p", { class: "lead" }, t("rules.preset", { preset: presetName(rules.preset) })),
    h("dl", { class: "rule-options" }, rows),
  ];
}

/** @param {Record<string, number>} values */
function changedValues(values) {
  const each = Object.entries(values).map(([yaku, points]) => `${yakuName(yaku)}: ${yakuWorth(points)}`);
  return each.length > 0 ? list(each) : t("rules.usual");
}
