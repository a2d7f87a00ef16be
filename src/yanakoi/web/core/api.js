/** The server's HTTP API. */

import { has, t } from "./i18n.js";

/** @import { Description, Rules } from "./types.js" */

export class ApiError extends Error {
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

const PATIENCE_MS = 60000;

/**
 * @param {string} method
 * @param {string} path
 * @param {{ body?: unknown, token?: string | null, key?: string, signal?: AbortSignal, signals?: AbortSignal[],
 *   timeout?: number }} [options] any of the signals ends the request
 * @returns {Promise<any>}
 */
export async function api(method, path, options = {}) {
  const { body, token, key, signal, signals = signal ? [signal] : [], timeout = PATIENCE_MS } = options;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  if (key) headers.set("Idempotency-Key", key);
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, timeout);
  let response;
  let text;
  try {
    for (const each of signals) {
      each.throwIfAborted();
      each.addEventListener("abort", abort);
    }
    response = await fetch(path, { method, headers, body: JSON.stringify(body), signal: request.signal });
    text = await response.text();
  } catch (error) {
    for (const each of signals) each.throwIfAborted();
    throw new ApiError(0, "network", String(error));
  } finally {
    clearTimeout(timer);
    for (const each of signals) each.removeEventListener("abort", abort);
  }
  let answer = null;
  try {
    if (text) answer = JSON.parse(text);
  } catch {
    // A proxy answered with a page of its own, so the server is out of reach.
    throw new ApiError(response.status, "network", response.statusText);
  }
  if (!response.ok) throw new ApiError(response.status, answer?.error ?? "network", answer?.message ?? "");
  return answer;
}

/**
 * What went wrong, in the visitor's language.
 * @param {unknown} error
 */
export function errorText(error) {
  if (error instanceof ApiError)
    return t(has(`error.${error.code}`) ? `error.${error.code}` : "error.internal");
  console.error(error);
  return t("error.page");
}

/** Each piece described so far, by id. @type {Map<string, Description["pieces"][number]>} */
export const knownPieces = new Map();

/** @type {Map<string, Promise<Description>>} */
const descriptions = new Map();

/**
 * A game's pieces, options and presets, with its yaku or modes under the given rules.
 * @param {string} game
 * @param {Rules} [rules]
 * @returns {Promise<Description>}
 */
export async function describe(game, rules = { preset: "standard" }) {
  const key = JSON.stringify([game, rules]);
  const request = descriptions.get(key) ?? api("POST", "/api/rules", { body: { game, rules } });
  descriptions.set(key, request);
  try {
    /** @type {Description} */
    const description = await request;
    for (const piece of description.pieces) knownPieces.set(piece.id, piece);
    return description;
  } catch (error) {
    descriptions.delete(key);
    throw error;
  }
}
