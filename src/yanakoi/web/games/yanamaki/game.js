import { MINUTES } from "./lengths.js";

/** @import { Game } from "../types.js" */

const SEATS = ["me", "bot:easy", "bot:easy"];

/** @param {string} name @param {string} preset */
const offer = (name, preset) => ({ name, rules: { preset }, minutes: MINUTES[preset][SEATS.length] });

/** @type {Game} */
export default {
  name: "yanamaki",
  url: import.meta.url,
  piece: { className: "tile", width: 120, height: 160, unique: false },
  cover: [...[7, 13, 14, 15].map((number) => ["kkinaco-nazca", `number-${number}`]), ["black"]],
  emblem: ["black"],
  firstTable: { rules: { preset: "brisk" }, seats: SEATS },
  offers: [offer("short", "brisk"), offer("full", "standard")],
  unaided: true,
  botNames: ["killa", "inti", "wayra", "sisa"],
  switches: { memory: false },
  parts: {
    pieces: () => import("./pieces.js"),
    board: () => import("./board.js"),
    table: () => import("./table.js"),
    rulesSheet: () => import("./rules-sheet.js"),
    setup: () => import("./setup.js"),
  },
};
