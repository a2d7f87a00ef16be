/** Choosing rules, length and opponents. The options and their limits all come from the server. */

import { api, describe } from "../core/api.js";
import { segmented } from "../core/controls.js";
import { button, fill, h } from "../core/dom.js";
import { loadWords, t } from "../core/i18n.js";
import { presetName } from "../core/names.js";
import { formDraft } from "./draft.js";
import { lengthText } from "./lengths.js";
import { optionEditor } from "./options.js";
import { seatControls } from "./seats.js";
import { FIRST_BOT, usualRequest } from "./usual.js";

/** @import { Description, Rules, TableRequest } from "../core/types.js" */

const USUAL_ROUNDS = [1, 3, 6, 9, 12];

/**
 * `ready` says whether the rules can be played, and if not goes to the field at fault.
 * @param {string} game
 * @param {{ seatKinds?: string[], seats?: string[] }} [options]
 * @returns {Promise<{ element: HTMLElement, value: () => TableRequest, ready: () => Promise<boolean> }>}
 */
export async function setupForm(game, { seatKinds = ["bot", "me"], seats: given } = {}) {
  const [description, { bots }] = await Promise.all([
    describe(game),
    api("GET", "/games"),
    loadWords("setup"),
  ]);
  const yaku = await yakuByPreset(description);
  const usual = usualRequest(game);
  const first = given ?? usual.seats;
  const { entered, save } = formDraft(`${game}.${seatKinds.join("-")}`, {
    rules: usual.rules,
    unfinished: /** @type {Record<string, string>} */ ({}),
    players: first.length,
    // Seats beyond `players` stay, for when there are more players again.
    seats: [...first],
    names: /** @type {string[]} */ ([]),
  });
  const { rules, unfinished, seats, names } = entered;
  if (!Object.hasOwn(description.presets, rules.preset)) rules.preset = description.rules.preset;
  for (const option of Object.keys(rules))
    if (option !== "preset" && !Object.hasOwn(description.options, option)) delete rules[option];
  const current = (/** @type {string} */ option) =>
    rules[option] ?? description.presets[rules.preset][option];

  const lengths = new Map(
    Object.keys(description.presets).map((preset) => [preset, h("span", { class: "chip" })]),
  );
  const own = h("span", { class: "chip own" });
  const reset = button(t("setup.reset"), () => {
    for (const option of houseRules(rules)) delete rules[option];
    for (const name of Object.keys(unfinished)) delete unfinished[name];
    summary.focus();
    showOptions();
    changed();
  });
  const summary = h("summary", null, h("span", null, t("setup.options")), " ", own);
  const showSummary = () => {
    for (const [preset, chip] of lengths) {
      const options = { ...description.presets[preset], ...rules };
      chip.textContent = lengthText(game, preset, entered.players, options);
    }
    const count = houseRules(rules).flatMap((option) =>
      option === "values" ? Object.keys(rules.values) : option,
    ).length;
    own.textContent = t("setup.own", { count });
    own.hidden = reset.hidden = count === 0;
  };
  const changed = () => {
    showRounds();
    showSummary();
    save();
  };

  const roundsBox = h("div");
  const showRounds = () => {
    if (!description.options.rounds) return;
    const counts = [...new Set([...USUAL_ROUNDS, current("rounds")])].sort((a, b) => a - b);
    const choose = (/** @type {number} */ rounds) => {
      rules.rounds = rounds;
      delete unfinished.rounds;
      showSummary();
      showOptions();
    };
    const choices = counts.map((value) => ({ value, label: value }));
    fill(roundsBox, segmented(t("option.rounds"), choices, current("rounds"), choose));
  };

  const optionsBox = h("div");
  /** @type {ReturnType<typeof optionEditor>} */
  let editor;
  const showOptions = () => {
    editor = optionEditor(description, yaku[rules.preset], rules, changed, unfinished);
    fill(optionsBox, editor.controls);
  };

  const presets = Object.keys(description.presets).map((preset) => {
    const choose = () => {
      rules.preset = preset;
      showOptions();
      changed();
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
  const resize = (/** @type {number} */ count) => {
    entered.players = description.players.includes(count) ? count : description.players[0];
    while (seats.length < entered.players) seats.push(seats.at(-1) ?? FIRST_BOT);
    fill(seatsBox, seatControls(seats, entered.players, names, seatKinds, bots));
    showSummary();
  };
  const counts = description.players.map((value) => ({ value, label: value }));

  resize(entered.players);
  showRounds();
  showOptions();
  const open = Object.keys(unfinished).length > 0;
  const element = h(
    "div",
    { class: "stack setup", oninput: save, onchange: save },
    h(
      "div",
      { class: "panel stack" },
      counts.length > 1 && segmented(t("setup.players"), counts, entered.players, resize),
      seatsBox,
    ),
    h(
      "div",
      { class: "panel stack" },
      description.options.rounds && roundsBox,
      h("fieldset", { class: "presets" }, h("legend", null, t("setup.rules")), presets),
      h("details", { open }, summary, reset, optionsBox),
    ),
  );
  const value = () => {
    const taken = seats.slice(0, entered.players);
    const named = taken.map((seat, index) => (seat === "me" && names[index]?.trim()) || null);
    const shared = taken.filter((seat) => seat === "me").length > 1;
    return { game, rules: structuredClone(rules), seats: taken, ...(shared && { names: named }) };
  };
  const ready = async () => {
    const field = await editor.check();
    field?.scrollIntoView({ block: "center" });
    field?.focus({ preventScroll: true });
    return !field;
  };
  return { element, value, ready };
}

/** The options that the visitor has set, apart from the length. @param {Rules} rules */
function houseRules(rules) {
  return Object.keys(rules).filter((option) => option !== "preset" && option !== "rounds");
}

/**
 * Fetched ahead, so that choosing a preset never leaves another's points on show.
 * @param {Description} description
 * @returns {Promise<Record<string, Description["yaku"]>>}
 */
async function yakuByPreset({ game, presets, yaku }) {
  const each = Object.keys(presets).map(async (preset) => [
    preset,
    yaku ? (await describe(game, { preset })).yaku : [],
  ]);
  return Object.fromEntries(await Promise.all(each));
}
