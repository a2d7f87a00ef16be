/** Every page that is not a game's own. Each is loaded only when it is needed. */

/** @import { Route } from "./core/types.js" */

/** @type {Route[]} */
export const ROUTES = [
  { path: "/", load: () => import("./home/page.js") },
  { path: "/new/:game", load: () => import("./home/setup-page.js") },
  { path: "/learn/:game", load: () => import("./learn/start.js") },
  { path: "/rules/:game", load: () => import("./learn/rules-page.js") },
  { path: "/rule-set/:game", load: () => import("./rule-sets/page.js") },
  { path: "/table/:id", bare: true, load: () => import("./table/page.js") },
  { path: "/online", server: true, load: () => import("./online/new-table.js") },
  { path: "/lobby", server: true, load: () => import("./online/lobby.js") },
  { path: "/games", load: () => import("./online/my-games.js") },
  { path: "/join/:id", server: true, load: () => import("./online/join.js") },
  { path: "/join/:id/:invite", server: true, load: () => import("./online/join.js") },
  { path: "/seat/:id/:tokens", server: true, load: () => import("./online/take-seat.js") },
  { path: "/review/:id", bare: true, load: () => import("./review/page.js") },
  { path: "/review/:id/retry/:step", bare: true, load: () => import("./review/puzzle.js") },
  { path: "/puzzles", load: () => import("./review/puzzles.js") },
  { path: "/puzzle/:game/:puzzle", bare: true, load: () => import("./review/ready-puzzle.js") },
  { path: "/statistics", load: () => import("./review/statistics.js") },
  { path: "/open", load: () => import("./review/upload.js") },
];
