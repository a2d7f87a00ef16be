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
  { path: "/club", server: true, load: () => import("./club/page.js") },
  { path: "/member/:code", server: true, load: () => import("./club/page.js") },
  { path: "/account", server: true, load: () => import("./club/account.js") },
  { path: "/recover", server: true, load: () => import("./club/recover.js") },
  { path: "/recover/:code", server: true, load: () => import("./club/recover.js") },
  { path: "/player/:id", server: true, load: () => import("./club/profile.js") },
  { path: "/leaderboard", server: true, load: () => import("./club/leaderboard.js") },
  { path: "/seek/:game", server: true, load: () => import("./club/seek.js") },
  { path: "/seek/:game/:opponent", server: true, load: () => import("./club/seek.js") },
  { path: "/organise/:kind", server: true, load: () => import("./club/organise.js") },
  { path: "/enter/:code", server: true, load: () => import("./club/enter.js") },
  { path: "/tournament/:id", server: true, load: () => import("./club/tournament.js") },
  { path: "/tournament/:id/projector", server: true, bare: true, load: () => import("./club/projector.js") },
  { path: "/class/:id", server: true, load: () => import("./club/class.js") },
  { path: "/review/:id", bare: true, load: () => import("./review/page.js") },
  { path: "/review/:id/retry/:step", bare: true, load: () => import("./review/puzzle.js") },
  { path: "/puzzles", load: () => import("./review/puzzles.js") },
  { path: "/puzzle/:game/:puzzle", bare: true, load: () => import("./review/ready-puzzle.js") },
  { path: "/statistics", load: () => import("./review/statistics.js") },
  { path: "/open", load: () => import("./review/upload.js") },
];
