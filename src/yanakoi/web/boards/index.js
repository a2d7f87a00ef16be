import { ApiError, describe } from "../core/api.js";
import { loadStyles } from "../core/dom.js";
import { loadWords } from "../core/i18n.js";
import { loadNarration } from "../core/narrate.js";
import { loadArt } from "./art.js";

/** @import { Board } from "../core/types.js" */
/** @import { BoardOptions } from "./board.js" */

/** @type {Record<string, () => Promise<{ default: new (...parts: any[]) => Board }>>} */
const BOARDS = {
  koikoi: () => import("../games/koikoi/board.js"),
  yanamaki: () => import("../games/yanamaki/board.js"),
};

/**
 * A board that fills whatever box its `element` is put in.
 * @param {string} game
 * @param {BoardOptions} options
 * @returns {Promise<Board>}
 */
export async function createBoard(game, options) {
  const [module, description] = await Promise.all([
    BOARDS[game]().catch((error) => {
      throw error instanceof TypeError ? new ApiError(0, "network", error.message) : error;
    }),
    describe(game, options.rules),
    loadArt(game),
    loadWords("table"),
    loadNarration(game),
    loadStyles(new URL("./board.css", import.meta.url)),
    loadStyles(new URL(`../games/${game}/board.css`, import.meta.url)),
  ]);
  return new module.default(options, description);
}
