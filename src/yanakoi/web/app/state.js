/** What the app has to tell of itself. `notice.js` draws it. */

/** @typedef {"broken" | "cut" | "no-room" | "unavailable" | "insecure" | "unable"} Trouble */

export const BUILD = document.documentElement.dataset.build;

export const state = {
  /** It can run with no network. */
  ready: false,
  /** Of the first download. @type {number | null} */
  percent: null,
  /** Why it is not ready. @type {Trouble | null} */
  trouble: null,
  /** @type {"waiting" | "refused" | "installing" | "done" | null} */
  update: null,
  /** Python is starting. */
  starting: false,
  /** The browser's own way to add the app to the home screen. @type {(() => void) | null} */
  install: null,
};

export const changes = new EventTarget();

/** @param {Partial<typeof state>} changed */
export function tell(changed) {
  Object.assign(state, changed);
  changes.dispatchEvent(new Event("change"));
}

/** Only the home page has nothing that a reload would interrupt, unless it is about to open a game. */
export function isAtRest() {
  const busy = document.querySelector('dialog[open], main [aria-disabled="true"]');
  return ["", "#", "#/"].includes(location.hash) && !busy;
}

/**
 * @param {ServiceWorker} worker
 * @param {"keep" | "host" | "take-over"} type
 * @returns {Promise<any>} null if it failed
 */
export function ask(worker, type) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type, build: BUILD }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
