/** Where the app lives, and what hosts its games. Only the page can import this: a worker has to be told. */

/** The app's own address, which ends in a slash: "https://club.example.org/games/". */
export const BASE = new URL(".", location.href);

const named = (document.documentElement.dataset.hosts ?? "server").split(" ");

/** Whether games can be played on this device, and on a server. */
export const hosts = { device: named.includes("device"), server: named.includes("server") };

/**
 * A name for something that the browser keeps, such as a key, a database or a lock, so that two apps on one
 * origin stay apart: "yanakoi.tables" at the root, and "yanakoi/games/.tables" under /games/.
 * @param {string} name
 */
export function scoped(name) {
  return `yanakoi${BASE.pathname === "/" ? "" : BASE.pathname}.${name}`;
}

/** Whether a table or a record was made on a device. A server's ids have no 0. @param {string} id */
export const isOnDevice = (id) => id.startsWith("0");
