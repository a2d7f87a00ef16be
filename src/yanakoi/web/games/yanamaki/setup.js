/** What the set-up forms say about a game's length. */

import { TURNS } from "./lengths.js";

/** @import { SetupPart } from "../types.js" */

/** @type {SetupPart} */
export default {
  turns: (rules, players) => ({ usual: TURNS[rules.preset][players], most: rules.turn_limit }),
};
