/** The shapes of Yana Maki's views and description (see docs/views.md). */

/** @import * as api from "yanakoi/api" */

/** @typedef {api.FiveProgress} SetProgress */
/** @typedef {api.YanaMakiMemory} Memory */
/** @typedef {api.YanaMakiView} YanaMakiView */
/** @typedef {api.YanaMakiDescription} YanaMakiDescription */

export {};
