/** Every page, home link and table plugin. Each is loaded only when it is needed. */

/** @import { HomeLink, Plugin, Route } from "./core/types.js" */

/** @type {Route[]} */
export const ROUTES = [
  { path: "/", load: () => import("./home/page.js") },
  { path: "/new/:game", load: () => import("./home/setup-page.js") },
  { path: "/learn/:game", load: () => import("./learn/start.js") },
  { path: "/rules/:game", load: () => import("./learn/rules-page.js") },
  { path: "/table/:id", bare: true, load: () => import("./table/page.js") },
  { path: "/online", load: () => import("./online/new-table.js") },
  { path: "/lobby", load: () => import("./online/lobby.js") },
  { path: "/games", load: () => import("./online/my-games.js") },
  { path: "/join/:id", load: () => import("./online/join.js") },
  { path: "/join/:id/:invite", load: () => import("./online/join.js") },
  { path: "/seat/:id/:tokens", load: () => import("./online/take-seat.js") },
  { path: "/review/:id", bare: true, load: () => import("./review/page.js") },
  { path: "/review/:id/retry/:step", bare: true, load: () => import("./review/puzzle.js") },
  { path: "/puzzles", load: () => import("./review/puzzles.js") },
  { path: "/statistics", load: () => import("./review/statistics.js") },
  { path: "/adviser", load: () => import("./games/koikoi/adviser/page.js") },
  { path: "/open", load: () => import("./review/upload.js") },
];

/** @type {HomeLink[]} */
export const HOME_LINKS = [
  { label: "home.learn", icon: "learn", href: "#/learn/koikoi", game: "koikoi" },
  { label: "home.rules", icon: "book", href: "#/rules/koikoi", game: "koikoi" },
  { label: "home.learn", icon: "learn", href: "#/learn/yanamaki", game: "yanamaki" },
  { label: "home.rules", icon: "book", href: "#/rules/yanamaki", game: "yanamaki" },
  { label: "home.friends", icon: "users", href: "#/online" },
  { label: "home.lobby", icon: "globe", href: "#/lobby" },
  { label: "home.myGames", icon: "clock", href: "#/games" },
  { label: "home.statistics", icon: "chart", href: "#/statistics" },
  { label: "home.puzzles", icon: "star", href: "#/puzzles" },
  { label: "home.adviser", icon: "cards", href: "#/adviser" },
  { label: "home.openRecord", icon: "upload", href: "#/open" },
];

/** @type {Plugin[]} */
export const PLUGINS = [
  { when: () => true, load: () => import("./learn/plugin.js") },

  {
    when: (table) => table.online || table.facts.clock || table.facts.public || table.seat === null,
    load: () => import("./online/plugin.js"),
  },
  { when: (table) => table.seat !== null && !table.facts.tag, load: () => import("./online/seat-link.js") },
  { when: () => true, load: () => import("./review/plugin.js") },
  {
    when: (table) => table.facts.tag === "lesson" && table.seat !== null,
    load: () => import("./learn/guide.js"),
  },
];
