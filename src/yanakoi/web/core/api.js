/** What the page asks of its host. All of it goes through one transport. */

/** @import { Transport } from "../transport/types.js" */
/** @import { Description, Rules } from "./types.js" */

export class ApiError extends Error {
  /** Whether it comes from this device, in an app that has a server too. */
  onDevice = false;

  /**
   * @param {number} status 0 when the server could not be reached
   * @param {string} code
   * @param {string} message
   */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }

  /** Whether the server said no. Otherwise the request may or may not have been carried out. */
  get final() {
    return this.code !== "network" && this.status < 500;
  }
}

/** Set before any page is drawn. @type {Transport} */
export let transport;

/** @param {Transport} chosen */
export function useTransport(chosen) {
  transport = chosen;
}

/** @type {Transport["request"]} */
export const api = (method, path, options) => transport.request(method, path, options);

/**
 * A module that is imported on demand, whose failure to arrive is a failure of the network.
 * @template T
 * @param {Promise<T>} importing
 */
export function arrival(importing) {
  return importing.catch((error) => {
    throw error instanceof TypeError ? new ApiError(0, "network", error.message) : error;
  });
}

/** @type {Map<string, Description["pieces"][number]>} */
const pieces = new Map();
/** @type {Map<string, Promise<Description>>} */
const descriptions = new Map();

/**
 * A game's pieces, options and presets, with whatever else it tells of itself under the given rules.
 * @param {string} game
 * @param {Rules} [rules]
 * @returns {Promise<Description>}
 */
export async function describe(game, rules = { preset: "standard" }) {
  const key = JSON.stringify([game, rules]);
  const request = descriptions.get(key) ?? api("POST", "/rules", { body: { game, rules } });
  descriptions.set(key, request);
  try {
    /** @type {Description} */
    const description = await request;
    for (const piece of description.pieces) pieces.set(`${game}/${piece.id}`, piece);
    return description;
  } catch (error) {
    descriptions.delete(key);
    throw error;
  }
}

/** What any description so far has said of a piece. @param {string} game @param {string} id */
export const describedPiece = (game, id) => pieces.get(`${game}/${id}`);
