/** The games that this page offers, in the order in which it shows them. */

import koikoi from "./koikoi/game.js";
import yanamaki from "./yanamaki/game.js";

export const GAMES = [koikoi, yanamaki];
