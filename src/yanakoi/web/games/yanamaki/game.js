import { face } from "./pieces.js";

/** @import { Game } from "../types.js" */

/** @type {Game} */
export default {
  name: "yanamaki",
  url: import.meta.url,
  pieces: { className: "tile", width: 120, height: 160, unique: false, face },
  cover: ["nazca-7", "nazca-13", "nazca-14", "nazca-15", "black"],
  emblem: "black",
  firstTable: { rules: { preset: "standard" }, seats: ["me", "bot:easy", "bot:easy"] },
  botNames: ["killa", "inti", "wayra", "sisa"],
  switches: { memory: false },
  parts: {
    board: () => import("./board.js"),
    table: () => import("./table.js"),
    rulesSheet: () => import("./rules-sheet.js"),
    setup: () => import("./setup.js"),
  },
};
