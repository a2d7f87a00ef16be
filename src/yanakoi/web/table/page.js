import { memorySheet } from "../boards/yanamaki/sheet.js";
import { confirmDialog, openDialog, showError } from "../core/dialog.js";
import { fill, h, link, loadStyles } from "../core/dom.js";
import { loadWords, t } from "../core/i18n.js";
import { botName, gameName, presetName } from "../core/names.js";
import { setTitle } from "../core/router.js";
import { onSettings, settings } from "../core/settings.js";
import { openSettings } from "../core/settings-dialog.js";
import { PLUGINS } from "../registry.js";
import { addLog } from "./log.js";
import { addResults } from "./results.js";
import { Table } from "./table.js";

/** @import { Page } from "../core/types.js" */

/** @param {Page} page */
export default async function tablePage({ root, params, signal }) {
  const ready = Promise.all([loadWords("table"), loadStyles(new URL("./table.css", import.meta.url))]);
  const [table] = await Promise.all([Table.open(params.id, signal), ready]);
  const { frame, facts, game } = table;
  fill(frame.title, gameName(game), " ", h("span", null, presetName(facts.rules.preset)));
  setTitle(gameName(game));

  addResults(table);
  addLog(table);
  addMemory(table);
  table.on("state", () => showSeats(table));
  table.on("view", (view) => {
    const awaited = table.online && view.legal_moves.length > 0;
    setTitle(awaited ? `${t("turn.you")} · ${gameName(game)}` : gameName(game));
  });
  const plugins = await Promise.all(
    PLUGINS.filter((plugin) => plugin.when(table)).map((plugin) => plugin.load()),
  );
  for (const plugin of plugins) await plugin.default(table);
  table.addMenuItem({ icon: "settings", label: t("settings"), onClick: openSettings });
  table.addMenuItem({ icon: "help", label: t("keys"), onClick: () => openKeys(game) });
  addResign(table);
  addAbandoned(table);

  signal.throwIfAborted();
  root.append(frame.element);
  await table.start();
}

/** @param {Table} table */
function showSeats(table) {
  for (const [seat, { bot, resigned }] of table.facts.seats.entries()) {
    const text = resigned ? t("seat.resigned") : bot && botName(bot);
    table.setBadge(seat, "level", text ? h("span", { class: "level" }, text) : null);
  }
}

/** @param {Table} table */
function addMemory(table) {
  if (table.game !== "yanamaki") return;
  const open = () => {
    if (!table.view || table.board.curtain) return;
    openDialog({
      title: t("memory"),
      body: memorySheet(table.view, table.names, table.board.description),
      name: "memory",
    });
  };
  const control = table.addButton({ icon: "eye", label: t("memory"), onClick: open });
  control.hidden = !settings.memory;
  onSettings(() => (control.hidden = !settings.memory), table.signal);
}

/** @param {Table} table */
function addResign(table) {
  const resign = async () => {
    const text = t(table.facts.seats.length > 2 ? "resign.bot" : "resign.lose");
    const title = table.shared ? `${t("resign")}: ${table.names[table.seat ?? 0]}` : t("resign");
    if (await confirmDialog(title, text, t("resign"))) await table.session.post("resign").catch(showError);
  };
  const control = table.addMenuItem({ icon: "flag", label: t("resign"), onClick: resign });
  table.on("state", () => {
    control.hidden =
      table.seat === null || table.facts.status !== "playing" || table.facts.seats[table.seat].resigned;
  });
}

/** @param {Table} table */
function addAbandoned(table) {
  const notice = h("div", { class: "panel row" }, h("p", null, t("error.abandoned")), link(t("home"), "#/"));
  table.on("state", () => {
    if (table.facts.status !== "abandoned" || notice.isConnected) return;
    table.restrict([]);
    if (table.state.view) table.addPanel(notice);
    else fill(table.waiting, h("div", { class: "page narrow" }, notice));
  });
}

/** @type {Record<string, [keys: string, meaning: string][]>} */
const KEYS = {
  both: [
    ["Tab", "zones"],
    ["← →", "along"],
    ["↑ ↓", "playable"],
    ["Enter", "choose"],
    ["Esc", "cancel"],
  ],
  koikoi: [
    ["S", "stop"],
    ["K", "koikoi"],
  ],
  yanamaki: [
    ["D", "draw"],
    ["1 2 3 4", "sucanga"],
    ["K", "keep"],
    ["U", "undo"],
    ["S L", "steal"],
    ["Y", "call"],
  ],
};

/** @param {string} game */
function openKeys(game) {
  const rows = [...KEYS.both, ...KEYS[game]].map(([keys, meaning]) => {
    const caps = keys.split(" ").map((key) => h("kbd", null, key));
    return h("tr", null, h("th", { scope: "row" }, caps), h("td", null, t(`keys.${meaning}`)));
  });
  openDialog({
    title: t("keys"),
    body: h("table", { class: "sheet keys" }, h("tbody", null, rows)),
    name: "keys",
  });
}
