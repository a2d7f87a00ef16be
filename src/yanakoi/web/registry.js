/** Every page, home link and table plugin. Each is loaded only when it is needed. */

/** @import { HomeLink, Plugin, Route } from "./core/types.js" */

/** @type {Route[]} */
export const ROUTES = [
  { path: "/", load: () => import("./home/page.js") },
  { path: "/new/:game", load: () => import("./home/setup-page.js") },
  { path: "/table/:id", bare: true, load: () => import("./table/page.js") },
  { path: "/review/:id", bare: true, load: () => import("./review/page.js") },
  { path: "/review/:id/retry/:step", bare: true, load: () => import("./review/puzzle.js") },
  { path: "/puzzles", load: () => import("./review/puzzles.js") },
  { path: "/statistics", load: () => import("./review/statistics.js") },
  { path: "/adviser", load: () => import("./review/adviser.js") },
  { path: "/open", load: () => import("./review/upload.js") },
];

/** @type {HomeLink[]} */
export const HOME_LINKS = [
  { label: "home.statistics", icon: "chart", href: "#/statistics" },
  { label: "home.puzzles", icon: "star", href: "#/puzzles" },
  { label: "home.adviser", icon: "cards", href: "#/adviser" },
  { label: "home.openRecord", icon: "upload", href: "#/open" },
];

/** @type {Plugin[]} */
export const PLUGINS = [
  { when: () => true, load: () => import("./review/plugin.js") },
];
