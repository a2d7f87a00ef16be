/** The page's own JSON files. Importing them as modules needs a newer browser than the oldest that we support. */

import { ApiError } from "./api.js";

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/**
 * A file's content, fetched once. One that failed is asked for again.
 * @param {string} path from the top of the page's folder
 */
export function readData(path) {
  let file = files.get(path);
  if (!file) {
    file = download(new URL(`../${path}`, import.meta.url));
    files.set(path, file);
    file.catch(() => files.delete(path));
  }
  return file;
}

/** @param {URL} url */
async function download(url) {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new TypeError(`${url} answered ${response.status}`);
    return await response.json();
  } catch (error) {
    throw error instanceof TypeError ? new ApiError(0, "network", error.message) : error;
  }
}
