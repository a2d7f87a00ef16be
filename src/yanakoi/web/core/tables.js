/** The tables at which this browser has a seat. There are no accounts: a seat is its token. */

import { api } from "./api.js";
import { t } from "./i18n.js";
import { botName } from "./names.js";
import { readStored, settings, writeStored } from "./settings.js";

/** @import { Entry, Facts, TableRequest } from "./types.js" */

const FINISHED_KEPT = 500;

/** @returns {Entry[]} the newest first */
export function myTables() {
  return readStored("tables", /** @type {Entry[]} */ ([]))
    .filter((entry) => typeof entry?.id === "string" && entry.tokens instanceof Object)
    .sort((a, b) => b.updated - a.updated);
}

/** @param {string} id */
export function findTable(id) {
  return myTables().find((entry) => entry.id === id);
}

/**
 * Adds a table, or merges fields into it. Only finished games are ever dropped to save room.
 * @param {{ id: string } & Partial<Entry>} fields
 * @returns {Entry}
 */
export function saveTable(fields) {
  const entries = myTables();
  const old = entries.find((entry) => entry.id === fields.id);
  const tokens = { ...old?.tokens, ...fields.tokens };
  const entry = { game: "", ...old, updated: Date.now(), ...fields, tokens };
  let finished = 0;
  const others = entries.filter((other) => other !== old && (!other.over || ++finished <= FINISHED_KEPT));
  writeStored("tables", [entry, ...others]);
  return entry;
}

/** @param {string} id */
export function forgetTable(id) {
  writeStored(
    "tables",
    myTables().filter((entry) => entry.id !== id),
  );
}

/**
 * @param {TableRequest} request
 * @param {Record<string, unknown>} [fields] kept with the entry
 */
export async function createTable(request, fields = {}) {
  const named = settings.name && !request.names ? { name: settings.name, ...request } : request;
  const answer = await api("POST", "/api/tables", { body: named });
  /** @type {(string | null)[]} */
  const bySeat = answer.tokens;
  const tokens = Object.fromEntries(bySeat.flatMap((token, seat) => (token ? [[seat, token]] : [])));
  return saveTable({
    id: answer.table,
    game: request.game,
    tokens,
    invite: answer.invite,
    request,
    ...fields,
  });
}

const BOT_NAMES = /** @type {Record<string, string[]>} */ ({
  koikoi: ["kiku", "hana"],
  yanamaki: ["killa", "inti", "wayra", "sisa"],
});

/**
 * What to call each seat. Bots have names, since three called "Medium" could not be told apart.
 * @param {Facts} facts
 */
export function seatNames(facts) {
  return facts.seats.map((seat, index) => {
    if (seat.name) return seat.name;
    if (seat.kind === "open") return t("seat.open");
    if (seat.kind !== "bot" || seat.resigned) return t("seat.player", { number: index + 1 });
    const name = BOT_NAMES[facts.game]?.[index];
    return name ? t(`bot.called.${name}`) : botName(seat.bot ?? "");
  });
}
