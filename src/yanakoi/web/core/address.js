/** Links that are meant for other devices. */

import { api } from "./api.js";

/** Where other devices reach this server; null if they cannot. @returns {Promise<string | null>} */
export async function publicOrigin() {
  return (await api("GET", "/address")).origin;
}

/** @param {string} path a route, such as "/review/abc" */
export async function publicLink(path) {
  return `${(await publicOrigin()) ?? location.origin}/#${path}`;
}
