import { dropdown } from "../core/controls.js";
import { h } from "../core/dom.js";
import { has, t } from "../core/i18n.js";
import { botName } from "../core/names.js";

/** The yardsticks are for measuring, so the levels made for people come first. */
const GRADED = Array.from({ length: 8 }, (_, index) => `level-${index + 1}`);
const ORDER = ["easy", "medium", "hard", "expert", ...GRADED, "net", "greedy", "random"];
const LONGEST_NAME = 24;

/**
 * Who takes each seat. It edits `seats` and `names` in place.
 * @param {string[]} seats
 * @param {number} players how many of the seats are in use
 * @param {string[]} names
 * @param {string[]} kinds "bot", "me" and "open" may be offered
 * @param {string[]} bots
 */
export function seatControls(seats, players, names, kinds, bots) {
  const levels = ORDER.filter((bot) => bots.includes(bot));
  const choices = kinds.flatMap((kind) =>
    kind === "bot"
      ? levels.map((bot) => ({ value: `bot:${bot}`, label: t("setup.bot", { level: botName(bot) }) }))
      : [{ value: kind, label: t(`setup.seat.${kind}`) }],
  );
  const rows = seats.slice(0, players).map((seat, index) => {
    const label = t("seat.player", { number: index + 1 });
    const name = h("input", {
      type: "text",
      value: names[index],
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      placeholder: t("setup.name"),
      "aria-label": `${label}: ${t("setup.name")}`,
      oninput: () => (names[index] = name.value),
    });
    const about = h("p", { class: "muted small" });
    /** @param {string} value */
    const choose = (value) => {
      seats[index] = value;
      update();
    };
    const who = index === 0 ? h("span", null, t("seat.you")) : dropdown(choices, seat, choose);
    if (index > 0) who.setAttribute("aria-label", label);
    return { name, about, element: h("div", { class: "seat-row" }, h("b", null, label), who, name, about) };
  });
  const update = () => {
    const shared = seats.slice(0, players).filter((seat) => seat === "me").length > 1;
    for (const [index, { name, about }] of rows.entries()) {
      const key = `setup.about.${seats[index].replace("bot:", "")}`;
      name.hidden = !shared || seats[index] !== "me";
      about.hidden = index === 0 || !has(key) || seats.indexOf(seats[index], 1) < index;
      about.textContent = about.hidden ? "" : t(key);
    }
  };
  update();
  return h(
    "div",
    { class: "seat-rows" },
    rows.map((row) => row.element),
  );
}
