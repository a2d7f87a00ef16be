/** Modal dialogs, passing notices, and announcements for screen readers. */

import { ApiError } from "./api.js";
import { button, h, iconButton } from "./dom.js";
import { hosts } from "./hosts.js";
import { has, t } from "./i18n.js";

/** @import { Child } from "./types.js" */
/** @typedef {{ label: string, value?: string, kind?: string, icon?: string, onClick?: () => unknown }} Action */

let dialogs = 0;

/**
 * `closed` gives the chosen action's value, or "" when the dialog was dismissed.
 * @param {{ title: string, body: Child, actions?: Action[], wide?: boolean, name?: string }} options
 */
export function openDialog({ title, body, actions = [], wide = false, name }) {
  const id = `dialog-${++dialogs}`;
  /** @param {string} [value] */
  const close = (value = "") => element.close(value);
  const buttons = actions.map(({ label, value, kind, icon, onClick }) => {
    const choose = () => {
      close(value);
      onClick?.();
    };
    return button(label, choose, { kind, icon, autofocus: kind === "primary", "data-value": value });
  });
  const content = h("div", { class: "dialog-body", tabindex: 0 }, body);
  /** @type {HTMLDialogElement} */
  const element = h(
    "dialog",
    { class: wide ? "wide" : null, "aria-labelledby": id, "data-name": name },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", { id }, title),
      iconButton("close", t("close"), () => close()),
    ),
    content,
    buttons.length > 0 && h("div", { class: "dialog-actions" }, buttons),
  );
  // The second half of a double click must not dismiss what the first half opened.
  element.addEventListener("mousedown", (event) => event.target === element && event.detail < 2 && close());
  /** @type {Promise<string>} */
  const closed = new Promise((resolve) => {
    element.addEventListener("close", () => {
      const notice = element.querySelector(".toast");
      element.remove();
      if (notice) (topDialog() ?? document.body).append(notice);
      resolve(element.returnValue);
    });
  });
  document.body.append(element);
  element.showModal();
  // Nothing outside a modal dialog can lie above it.
  element.append(document.querySelector(".toast") ?? "");
  if (!element.querySelector("[autofocus]")) content.focus();
  return { element, close, closed };
}

export function closeDialogs() {
  for (const element of document.querySelectorAll("dialog")) element.close("");
}

/**
 * @param {string} title
 * @param {string | HTMLElement} text
 * @param {string} yes
 */
export async function confirmDialog(title, text, yes) {
  const actions = [{ label: t("cancel") }, { label: yes, value: "yes", kind: "danger" }];
  const body = typeof text === "string" ? h("p", null, text) : text;
  return (await openDialog({ title, body, actions, name: "confirm" }).closed) === "yes";
}

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const element = h("div", { class: "toast", role: "status" }, text);
  (topDialog() ?? document.body).append(element);
  announce(text);
  setTimeout(() => element.remove(), 3000 + 40 * text.length);
}

/**
 * What went wrong, in the visitor's language.
 * @param {unknown} error
 * @param {boolean} [onDevice] if the caller knows that no server was asked
 */
export function errorText(error, onDevice = false) {
  if (error instanceof ApiError) {
    const key = has(`error.${error.code}`) ? `error.${error.code}` : "error.internal";
    return hostText(key, onDevice || error.onDevice);
  }
  console.error(error);
  return t("error.page");
}

/**
 * A text that may speak of the server, or its twin under `device.` where that would be untrue.
 * @param {string} key
 * @param {boolean} onDevice
 */
export function hostText(key, onDevice) {
  return t((onDevice || !hosts.server) && has(`device.${key}`) ? `device.${key}` : key);
}

/** @param {unknown} error */
export function showError(error) {
  if (!(error instanceof DOMException && error.name === "AbortError")) toast(errorText(error));
}

const announcer = h("div", { id: "announcer", class: "sr-only", role: "log", "aria-live": "polite" });
document.body.append(announcer);

/** @param {string} text */
export function announce(text) {
  // Everything outside a modal dialog is inert, and so silent.
  const dialog = topDialog();
  let region = announcer;
  if (dialog) {
    region = dialog.querySelector(":scope > [role=log]") ?? h("div", { class: "sr-only", role: "log" });
    if (!region.isConnected) dialog.append(region);
  }
  region.append(h("p", null, text));
  while (region.childElementCount > 40) region.firstElementChild?.remove();
}

/** Screen readers can read back what was announced, which the next holder of the device must not. */
export function forgetAnnouncements() {
  for (const region of document.querySelectorAll(".sr-only[role=log]")) region.replaceChildren();
}

function topDialog() {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}
