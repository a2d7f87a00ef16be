/** What Koi-Koi adds around the board. */

import { matchSheet, roundSheet } from "./sheets.js";

/** @import { TablePart } from "../types.js" */

/** @type {TablePart} */
export default {
  keys: [
    ["S", "stop"],
    ["K", "koikoi"],
  ],
  milestones: ["deal", "yaku", "koikoi", "round-over"],
  resultSheet: matchSheet,
  scoreSheet: matchSheet,
  roundEnd: { event: "round-over", sheet: roundSheet },
};
