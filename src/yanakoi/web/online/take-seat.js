/** Where a seat link leads: this browser takes the seat, and the token leaves the address bar. */

import { api } from "../core/api.js";
import { navigate } from "../core/router.js";
import { findTable, saveTable } from "../core/tables.js";
import { tablePath } from "./common.js";

/** @import { Page, State } from "../core/types.js" */

/** @param {Page} page */
export default async function takeSeat({ params: { id, tokens }, query, signal }) {
  // People who pass one device move together.
  for (const token of tokens.split(".").slice(0, 4)) {
    /** @type {State} */
    const { facts } = await api("GET", tablePath(id), { token: encodeURIComponent(token), signal });
    saveTable({
      id,
      game: facts.game,
      tokens: { [String(facts.seat)]: token },
      invite: query.get("invite") ?? findTable(id)?.invite,
      dealt: facts.status !== "waiting",
    });
  }
  navigate(`/table/${encodeURIComponent(id)}`, { replace: true });
}
