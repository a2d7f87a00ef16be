/** Runs `yanakoi.device` for the page. The worker's name is that of the database and of the tabs' channel. */

import { startPython } from "./python.js";
import { Shelves } from "./storage.js";

/** @import { Call, Said } from "./types.js" */

const say = (/** @type {Said} */ message) => postMessage(message);
const tabs = new BroadcastChannel(self.name);
const shelves = new Shelves(self.name);

async function start() {
  const pyodide = await startPython({ onProgress: (progress) => say({ type: "progress", progress }) });
  // For the browser's console, and for tests.
  Object.assign(globalThis, { pyodide });
  return pyodide.pyimport("yanakoi.device.browser").connect(
    shelves,
    (/** @type {string} */ table) => tabs.postMessage(table),
    (/** @type {string} */ table, /** @type {string} */ trouble) =>
      say({ type: "trouble", table, ...JSON.parse(trouble) }),
  );
}

const starting = start();
starting.then(() => say({ type: "ready" }), fail);
// Python answers its own errors, so whatever comes this far has broken the interpreter.
addEventListener("unhandledrejection", ({ reason }) => fail(reason));

/** @param {unknown} error */
function fail(error) {
  say({ type: "failed", message: String(error) });
}

addEventListener("message", async (/** @type {MessageEvent<Call | "ping">} */ { data }) => {
  if (data === "ping") return say({ type: "pong" });
  const device = await starting;
  const answer = await device(data.name, ...data.args);
  const [status, text] = answer;
  answer.destroy();
  say({ type: "answer", number: data.number, status, text });
});
