/** What the set-up forms say about a match's length and each yaku's points. */

import { t } from "../../core/i18n.js";
import { TURNS } from "./lengths.js";
import { yakuAbout, yakuName, yakuWorth } from "./pieces.js";

/** @import { SetupPart } from "../types.js" */
/** @import { KoiKoiDescription, Yaku } from "./types.js" */

/** @param {Yaku} yaku */
function worth({ points, after_call }) {
  const plain = yakuWorth(points);
  return after_call === points ? plain : t("setup.after-call", { worth: plain, count: after_call });
}

/** @satisfies {SetupPart} */
const setup = {
  turns: (rules, players) => ({ usual: TURNS[rules.preset][players] * rules.rounds }),
  groups: {
    yaku: ["stacking", "minimum", "sake_cup", "viewings", "rain", "tsukifuda", "set_extras", "values"],
    calling: [
      "calls",
      "double_seven",
      "double_after_call",
      "call_multiplier",
      "call_bonus",
      "viewing_after_call",
      "exhausted",
      "dealer_points",
    ],
    match: ["rounds", "stake", "target"],
    deal: ["next_dealer", "after_no_winner", "lucky_hands", "field_hands", "field_lights"],
  },
  pointsRows: (/** @type {KoiKoiDescription} */ { yaku }) =>
    yaku.map((each) => ({
      id: each.id,
      points: each.points,
      name: yakuName(each.id),
      about: yakuAbout(each.id),
      worth: worth(each),
      off: t("yaku-off"),
    })),
};

export default setup;
