/** Every page, home link and table plugin. Each is loaded only when it is needed. */

/** @import { HomeLink, Plugin, Route } from "./core/types.js" */

/** @type {Route[]} */
export const ROUTES = [
  { path: "/", load: () => import("./home/page.js") },
  { path: "/new/:game", load: () => import("./home/setup-page.js") },
  { path: "/table/:id", bare: true, load: () => import("./table/page.js") },
];

/** @type {HomeLink[]} */
export const HOME_LINKS = [];

/** @type {Plugin[]} */
export const PLUGINS = [];
