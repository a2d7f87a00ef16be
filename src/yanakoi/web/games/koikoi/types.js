/** The shapes of Koi-Koi's views and description (see docs/views.md). */

/** @import * as api from "yanakoi/api" */

/** @typedef {api.Payout} Payout */
/** @typedef {api.KoiKoiRound} Round */
/** @typedef {api.YakuProgress} YakuProgress */
/** @typedef {api.KoiKoiView} KoiKoiView */
/** @typedef {api.Yaku} Yaku */
/** @typedef {api.KoiKoiDescription} KoiKoiDescription */

export {};
