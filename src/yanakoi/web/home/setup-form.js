/** Choosing rules, length and opponents. The options and their limits all come from the server. */

import { api, describe } from "../core/api.js";
import { segmented } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { loadWords, t } from "../core/i18n.js";
import { presetName } from "../core/names.js";
import { lengthText } from "./lengths.js";
import { optionControls } from "./options.js";
import { seatControls } from "./seats.js";
import { FIRST_BOT, usualRequest } from "./usual.js";

/** @import { Rules, TableRequest } from "../core/types.js" */

const USUAL_ROUNDS = [1, 3, 6, 9, 12];

/**
 * @param {string} game
 * @param {{ seatKinds?: string[], seats?: string[] }} [options]
 * @returns {Promise<{ element: HTMLElement, value: () => TableRequest }>}
 */
export async function setupForm(game, { seatKinds = ["bot", "me"], seats: given } = {}) {
  const [description, { bots }] = await Promise.all([
    describe(game),
    api("GET", "/api/games"),
    loadWords("setup"),
  ]);
  const usual = usualRequest(game);
  /** @type {Rules} */
  let rules = usual.rules.preset in description.presets ? usual.rules : { preset: description.rules.preset };
  const seats = [...(given ?? usual.seats)];
  /** @type {string[]} */
  const names = [];
  const current = (/** @type {string} */ option) =>
    rules[option] ?? description.presets[rules.preset][option];

  const lengths = new Map(
    Object.keys(description.presets).map((preset) => [preset, h("span", { class: "chip" })]),
  );
  const showLengths = () => {
    for (const [preset, chip] of lengths) {
      const kept = preset === rules.preset ? rules : rules.rounds && { rounds: rules.rounds };
      const options = { ...description.presets[preset], ...kept };
      chip.textContent = lengthText(game, preset, seats.length, options);
    }
  };

  const roundsBox = h("div");
  const showRounds = () => {
    if (!description.options.rounds) return;
    const counts = [...new Set([...USUAL_ROUNDS, current("rounds")])].sort((a, b) => a - b);
    const choose = (/** @type {number} */ rounds) => {
      rules.rounds = rounds;
      showLengths();
      showOptions();
    };
    const choices = counts.map((value) => ({ value, label: value }));
    fill(roundsBox, segmented(t("option.rounds"), choices, current("rounds"), choose));
  };

  const optionsBox = h("div");
  const showOptions = async () => {
    const asked = rules;
    const { yaku } = await describe(game, { preset: rules.preset });
    const changed = () => {
      showRounds();
      showLengths();
    };
    if (asked === rules) fill(optionsBox, optionControls(description, yaku ?? [], rules, changed));
  };

  const presets = Object.keys(description.presets).map((preset) => {
    const choose = () => {
      rules = { preset, ...(rules.rounds && { rounds: rules.rounds }) };
      showRounds();
      showLengths();
      showOptions();
    };
    return h(
      "label",
      { class: "preset" },
      h("input", {
        type: "radio",
        name: `${game}-preset`,
        value: preset,
        checked: preset === rules.preset,
        onchange: choose,
      }),
      h("b", null, presetName(preset)),
      lengths.get(preset),
      h("span", { class: "muted small" }, t(`setup.${game}.${preset}`)),
    );
  });

  const seatsBox = h("div");
  const showSeats = () => fill(seatsBox, seatControls(seats, names, seatKinds, bots));
  const resize = (/** @type {number} */ count) => {
    while (seats.length < count) seats.push(seats.at(-1) ?? FIRST_BOT);
    seats.length = count;
    showSeats();
    showLengths();
  };
  const counts = description.players.map((value) => ({ value, label: value }));

  showSeats();
  showRounds();
  showLengths();
  await showOptions();
  const element = h(
    "div",
    { class: "stack setup" },
    h(
      "div",
      { class: "panel stack" },
      counts.length > 1 && segmented(t("setup.players"), counts, seats.length, resize),
      seatsBox,
    ),
    h(
      "div",
      { class: "panel stack" },
      description.options.rounds && roundsBox,
      h("fieldset", { class: "presets" }, h("legend", null, t("setup.rules")), presets),
      h("details", null, h("summary", null, t("setup.options")), optionsBox),
    ),
  );
  const value = () => {
    const named = seats.map((seat, index) => (seat === "me" && names[index]?.trim()) || null);
    const shared = seats.filter((seat) => seat === "me").length > 1;
    return { game, rules: structuredClone(rules), seats: [...seats], ...(shared && { names: named }) };
  };
  return { element, value };
}
