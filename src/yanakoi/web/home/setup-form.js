/** Choosing rules, length and opponents. The options and their limits all come from the server. */

import { api, describe } from "../core/api.js";
import { segmented, toggle } from "../core/controls.js";
import { button, fill, h } from "../core/dom.js";
import { gameOf, loadPart } from "../core/games.js";
import { loadWords, t } from "../core/i18n.js";
import { optionName, presetName } from "../core/names.js";
import { houseRules, optionEditor } from "./options.js";
import { savedForm } from "./saved-form.js";
import { seatControls } from "./seats.js";
import { usualRequest } from "./usual.js";

/** @import { Description, Rules, TableRequest } from "../core/types.js" */
/** @import { PointsRow, SetupPart } from "../games/types.js" */

/**
 * `ready` says whether the rules can be played, and if not goes to the field at fault.
 * @param {string} game
 * @param {{ seatKinds?: string[], seats?: string[] }} [options]
 * @returns {Promise<{ element: HTMLElement, value: () => TableRequest, ready: () => Promise<boolean> }>}
 */
export async function setupForm(game, { seatKinds = ["bot", "me"], seats: given } = {}) {
  const { length, firstTable, unaided } = gameOf(game);
  const [setup, description, { bots }] = await Promise.all([
    loadPart(game, "setup"),
    describe(game),
    api("GET", "/games"),
    loadWords("setup"),
  ]);
  const pointsRows = await rowsByPreset(description, setup);
  const usual = usualRequest(game);
  const first = given ?? usual.seats;
  const { entered, save } = savedForm(`${game}.${seatKinds.join("-")}`, {
    rules: usual.rules,
    unfinished: /** @type {Record<string, string>} */ ({}),
    players: first.length,
    unaided: !given && Boolean(usual.unaided),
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
    for (const option of houseRules(game, rules)) delete rules[option];
    for (const name of Object.keys(unfinished)) delete unfinished[name];
    summary.focus();
    showOptions();
    changed();
  });
  const summary = h("summary", null, h("span", null, t("setup.options")), " ", own);
  const showSummary = () => {
    for (const [preset, chip] of lengths) {
      const options = { ...description.presets[preset], ...rules, preset };
      chip.textContent = lengthText(setup.turns(options, entered.players));
    }
    const count = houseRules(game, rules).flatMap((option) =>
      description.options[option].type === "points" ? Object.keys(rules[option]) : option,
    ).length;
    own.textContent = t("setup.own", { count });
    own.hidden = reset.hidden = count === 0;
  };
  const changed = () => {
    showLength();
    showSummary();
    save();
  };

  const lengthBox = h("div");
  const showLength = () => {
    if (!length) return;
    const { option, usual } = length;
    const counts = [...new Set([...usual, current(option)])].sort((a, b) => a - b);
    const choose = (/** @type {number} */ count) => {
      rules[option] = count;
      delete unfinished[option];
      showSummary();
      showOptions();
    };
    const choices = counts.map((value) => ({ value, label: value }));
    fill(lengthBox, segmented(optionName(option), choices, current(option), choose));
  };

  const optionsBox = h("div");
  /** @type {ReturnType<typeof optionEditor>} */
  let editor;
  const showOptions = () => {
    editor = optionEditor(description, pointsRows[rules.preset], rules, changed, unfinished);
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
    while (seats.length < entered.players) seats.push(seats.at(-1) ?? firstTable.seats[1]);
    fill(seatsBox, seatControls(seats, entered.players, names, seatKinds, bots));
    showSummary();
  };
  const counts = description.players.map((value) => ({ value, label: value }));

  resize(entered.players);
  showLength();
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
      unaided &&
        toggle(t("unaided.all"), entered.unaided, (on) => (entered.unaided = on), t(`unaided.${game}`)),
    ),
    h(
      "div",
      { class: "panel stack" },
      length && lengthBox,
      h("fieldset", { class: "presets" }, h("legend", null, t("setup.rules")), presets),
      h("details", { open }, summary, reset, optionsBox),
    ),
  );
  const value = () => {
    const taken = seats.slice(0, entered.players);
    const named = taken.map((seat, index) => (seat === "me" && names[index]?.trim()) || null);
    const shared = taken.filter((seat) => seat === "me").length > 1;
    const more = { ...(shared && { names: named }), ...(entered.unaided && { unaided }) };
    return { game, rules: structuredClone(rules), seats: taken, ...more };
  };
  const ready = async () => {
    const field = await editor.check();
    field?.scrollIntoView({ block: "center" });
    field?.focus({ preventScroll: true });
    return !field;
  };
  return { element, value, ready };
}

/** @param {ReturnType<SetupPart["turns"]>} turns */
function lengthText({ usual, most = Infinity }) {
  // Games vary far too much for more figures than these to mean anything.
  const rough = usual < 20 ? Math.round(usual) : Math.round(usual / 5) * 5;
  return t("setup.turns", { count: Math.min(rough, most) });
}

/**
 * Fetched ahead, so that choosing a preset never leaves another's points on show.
 * @param {Description} description
 * @param {SetupPart} setup
 * @returns {Promise<Record<string, PointsRow[]>>}
 */
async function rowsByPreset({ game, presets }, { pointsRows }) {
  const each = Object.keys(presets).map(async (preset) => [
    preset,
    pointsRows?.(await describe(game, { preset })) ?? [],
  ]);
  return Object.fromEntries(await Promise.all(each));
}
