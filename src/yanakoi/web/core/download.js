/** Hands a file that the page has made to the browser, to save. */

import { h } from "./dom.js";

const LINK_MS = 60000;

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_MS);
}

/** A user's words as part of a file's name. @param {string} text */
export const slug = (text) => text.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
