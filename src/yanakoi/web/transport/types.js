/** How the page reaches whatever hosts its tables. `http.js` does so for a server. */

/**
 * Paths, bodies and answers are those of docs/api.md, without the prefix that all its paths share. Whatever
 * fails rejects with an ApiError, whose code is "network" if the host may not have heard.
 * @typedef {object} Transport
 * @property {(method: string, path: string, options?: RequestOptions) => Promise<any>} request
 * @property {(path: string, file: Blob, signal: AbortSignal) => Promise<any>} upload takes as long as it needs
 * @property {(path: string) => Promise<FileLink>} fileLink
 * @property {(table: string) => Promise<Feed>} feed once it resolves, the feed needs no more code loaded
 */

/**
 * Any of the signals ends the request, which then rejects with that signal's reason.
 * @typedef {object} RequestOptions
 * @property {unknown} [body]
 * @property {string | null} [token] a seat's
 * @property {string} [key] asking again with the same key gives the same answer
 * @property {AbortSignal} [signal]
 * @property {AbortSignal[]} [signals]
 * @property {number} [timeout] in milliseconds
 */

/** @typedef {{ href: string, download: string }} FileLink the attributes of a link that saves a file */

/**
 * What a table says unasked.
 * @typedef {object} Feed
 * @property {(listener: Listener) => void} start
 * @property {() => void} check an answer was lost, so the feed may have died too
 * @property {() => void} close
 */

/**
 * @typedef {object} Listener
 * @property {string | null} token
 * @property {() => number} since the last event already held
 * @property {(message: any) => void} onMessage
 * @property {(connection: Connection) => void} onConnection
 */

/** @typedef {"connected" | "offline" | "replaced"} Connection */

export {};
