/** Links that are meant for other devices. */

import { api } from "./api.js";
import { BASE } from "./hosts.js";

/**
 * @param {string} path a route, such as "/review/abc"
 * @returns {Promise<{ url: string, local: boolean }>} `local` if no other device can reach this server
 */
export async function publicLink(path) {
  /** @type {{ origin: string | null }} */
  const { origin } = await api("GET", "/address");
  const given = new URL(origin ?? BASE);
  // A proxy may have taken the path off, so that only the page knows it.
  const base = given.pathname === "/" && given.origin === BASE.origin ? BASE.href : given.href;
  return { url: `${base.replace(/\/$/, "")}/#${path}`, local: !origin };
}
