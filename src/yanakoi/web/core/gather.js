/** Lists that join the device's games with the server's, and do not wait for a server that is out of reach. */

import { fill, h } from "./dom.js";
import { hosts, isOnDevice } from "./hosts.js";
import { t } from "./i18n.js";

/** @import { Entry } from "./types.js" */

/** A server that answers this soon spares the page a second drawing. */
const GRACE_MS = 300;
const RETRY_MS = 3000;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Those to ask the device about, and those to ask the server about. @param {Entry[]} entries */
export function byHost(entries) {
  return [
    hosts.device ? entries.filter(({ id }) => isOnDevice(id)) : [],
    hosts.server ? entries.filter(({ id }) => !isOnDevice(id)) : [],
  ];
}

/**
 * Shows what there is, and shows it again if the server's part comes later.
 * @template T
 * @param {Entry[]} entries
 * @param {(entries: Entry[]) => Promise<T[]>} ask is given one host's entries at a time
 * @param {(found: T[], whole: boolean) => void} show
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement | null>} once something is shown: a line that says what is missing
 */
export async function gather(entries, ask, show, signal) {
  const [near, far] = byHost(entries);
  if (!hosts.device || far.length === 0) {
    show(await ask([...near, ...far]), true);
    return null;
  }
  const missing = h("p", { class: "panel muted missing", role: "status" }, t("device.asking"));
  const attempt = () => ask(far).catch(() => null);
  let asking = attempt();
  const [own, early] = await Promise.all([ask(near), Promise.race([asking, pause(GRACE_MS)])]);
  show([...own, ...(early ?? [])], Boolean(early));
  if (early) return null;

  const insist = async () => {
    for (; !signal.aborted; asking = pause(RETRY_MS).then(attempt)) {
      const rest = await asking;
      if (signal.aborted) return;
      if (rest) {
        missing.hidden = true;
        return show([...own, ...rest], true);
      }
      if (missing.textContent !== t("device.away")) fill(missing, t("device.away"));
    }
  };
  insist();
  return missing;
}
