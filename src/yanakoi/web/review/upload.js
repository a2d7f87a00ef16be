/** Opens a game file: the server checks and keeps it, and its review follows. */

import { ApiError, transport } from "../core/api.js";
import { errorText } from "../core/dialog.js";
import { fill, h, link } from "../core/dom.js";
import { loadWords, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { navigate, setTitle } from "../core/router.js";
import { readStored, writeStored } from "../core/settings.js";
import { prepare } from "./common.js";

/** @import { Page } from "../core/types.js" */

const MOST_BYTES = 5_000_000;
const KEPT = 30;

const opened = () => readStored("records", /** @type {{ id: string, file: string }[]} */ ([]));

/** @param {Page} page */
export default async function uploadPage({ root, signal }) {
  await Promise.all([prepare(), loadWords("upload")]);
  const outcome = h("div", { class: "stack", role: "status" });
  const input = h("input", { type: "file", accept: ".json,application/json" });
  const zone = h(
    "label",
    { class: "drop-zone" },
    icon("upload"),
    h("b", null, t("upload.choose")),
    h("span", { class: "muted small" }, t("upload.kinds")),
    input,
  );
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    fill(outcome, h("p", null, t("upload.reading")));
    try {
      const { record, notes } = await send(file, signal);
      const others = opened().filter(({ id }) => id !== record);
      writeStored("records", [{ id: record, file: file.name }, ...others].slice(0, KEPT));
      if (notes.length === 0) navigate(`/review/${record}`);
      const onwards = link(t("review.title"), `#/review/${record}`, { kind: "primary" });
      fill(outcome, notes.length > 0 && [h("p", null, t("upload.new-deal")), onwards]);
    } catch (error) {
      if (signal.aborted) return;
      const detail = error instanceof ApiError && error.code === "invalid-record" && error.message;
      const title = h("b", null, h("bdi", null, file.name), ": ", errorText(error));
      fill(outcome, h("p", { class: "panel refusal" }, title, detail && h("span", { lang: "en" }, detail)));
    }
    input.value = "";
  });

  const rows = opened().map(({ id, file }) =>
    h("li", null, h("a", { href: `#/review/${id}` }, h("bdi", null, file))),
  );
  setTitle(t("home.openRecord"));
  root.append(
    h(
      "div",
      { class: "page narrow stack" },
      h("h1", null, t("home.openRecord")),
      h("p", { class: "muted" }, t("upload.about")),
      zone,
      outcome,
      rows.length > 0 && [h("h2", null, t("upload.earlier")), h("ul", { class: "panel game-rows" }, rows)],
    ),
  );
}

/**
 * The bytes go as they are: the server works out their encoding.
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns {Promise<{ record: string, notes: string[] }>}
 */
async function send(file, signal) {
  if (file.size > MOST_BYTES) throw new ApiError(413, "record-too-large", file.name);
  return transport.upload("/records", file, signal);
}
