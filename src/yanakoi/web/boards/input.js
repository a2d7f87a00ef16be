/** Pointer and keyboard on a board. */

/** @import { Board } from "../core/types.js" */

const DOUBLE_CLICK_MS = 500;
const STOPS = ':scope > [role="button"]';

let keyboard = false;
addEventListener("keydown", () => (keyboard = true), true);
addEventListener("pointerdown", () => (keyboard = false), true);

/**
 * @param {Board} board
 * @param {AbortSignal | undefined} signal
 */
export function listen(board, signal) {
  const root = board.element;
  let lastClick = Number.NEGATIVE_INFINITY;
  /** @param {EventTarget | null} target @param {string} selector @returns {HTMLElement | null} */
  const within = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

  root.addEventListener("click", (event) => {
    const control = within(event.target, "[data-moves], [data-action]");
    if (!control) {
      board.dismiss();
      board.inspect(within(event.target, ".piece"));
    } else if (event.detail < 2 || event.timeStamp - lastClick > DOUBLE_CLICK_MS) {
      // By the second half of a double click, another piece may have slid under the pointer.
      lastClick = event.timeStamp;
      board.activate(control);
    }
  });
  root.addEventListener("pointerover", (event) => board.inspect(within(event.target, ".piece")));
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && board.inspect(null));
  root.addEventListener("contextmenu", (event) => within(event.target, ".piece") && event.preventDefault());
  root.addEventListener("focusin", (event) => {
    const piece = within(event.target, '.piece[role="button"]');
    if (piece) rove(piece);
    if (keyboard) board.inspect(piece);
  });

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const adrift = target === document.body || target.tagName === "MAIN";
    if (!(adrift || root.contains(target)) || !board.options.onMove) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const piece = within(target, '.piece[role="button"]');
    const shortcut = root.querySelector(`[aria-keyshortcuts~="${CSS.escape(event.key)}" i]`);
    if (event.repeat && (shortcut || event.key === "Enter" || event.key === " ")) {
      // A held key makes one move, like a double click.
    } else if (piece && (event.key === "Enter" || event.key === " ")) {
      piece.click();
    } else if (shortcut instanceof HTMLElement) {
      shortcut.click();
    } else if (event.key === "Escape") {
      board.dismiss();
      return;
    } else if (!/^(Arrow|Home$|End$)/.test(event.key) || !step(root, piece, target, event.key)) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  document.body.addEventListener("keydown", onKey, { signal });
}

/**
 * Left and right go along a zone; up and down jump between the things that make a move.
 * @param {HTMLElement} root
 * @param {HTMLElement | null} piece
 * @param {HTMLElement} target
 * @param {string} key
 */
function step(root, piece, target, key) {
  const along = piece?.parentElement && key !== "ArrowUp" && key !== "ArrowDown";
  const found = along
    ? piece.parentElement?.querySelectorAll(STOPS)
    : root.querySelectorAll("[data-moves], [data-action]");
  const stops = /** @type {HTMLElement[]} */ ([...(found ?? [])]);
  const back = key === "ArrowLeft" || key === "ArrowUp";
  const index = Math.max(stops.indexOf(target), back ? 0 : -1);
  const next = stops.at(key === "Home" ? 0 : key === "End" ? -1 : (index + (back ? -1 : 1)) % stops.length);
  next?.focus();
  return Boolean(next);
}

/**
 * Makes a piece its zone's one tab stop.
 * @param {HTMLElement} piece
 */
export function rove(piece) {
  for (const other of piece.parentElement?.querySelectorAll(STOPS) ?? []) {
    other.setAttribute("tabindex", other === piece ? "0" : "-1");
  }
}

/**
 * Keeps the keyboard in the game: the piece or button that had the focus is often gone after a move.
 * @param {HTMLElement} root
 * @param {HTMLElement} home where the focus waits between turns
 * @param {boolean} had whether the board held the focus before it was redrawn
 * @param {boolean} fresh whether a new decision has just come up
 */
export function keepFocus(root, home, had, fresh) {
  const active = document.activeElement;
  const lost = active === document.body || active?.tagName === "MAIN";
  const inside = root.contains(active);
  if (!((lost && (had || (keyboard && fresh))) || (inside && fresh))) return;
  const first = ["[data-first]", ".piece[data-moves]", ".prompt [data-moves]"]
    .map((selector) => root.querySelector(selector))
    .find(Boolean);
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  else if (lost && had) home.focus({ preventScroll: true });
}
