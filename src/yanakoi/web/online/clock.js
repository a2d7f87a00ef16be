/** The turn clock beside the mover's name, and the news that it ran out. The server's clock is the real one. */

import { announce, toast } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { saveTable } from "../core/tables.js";
import { duration } from "./common.js";

/** @import { Table } from "../core/types.js" */

const HURRY_SECONDS = 10;

/** @param {Table} table */
export function addClock(table) {
  if (!table.facts.clock) return;
  const digits = h("span");
  const badge = h(
    "span",
    { class: "chip turn-clock", role: "timer", "aria-label": t("online.clock") },
    icon("clock"),
    digits,
  );
  /** The reading that `deadline` was worked out from. @type {unknown} */
  let reading = null;
  let deadline = 0;

  const tick = () => {
    const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    const text =
      left < 7200
        ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`
        : duration(left, "narrow");
    if (!badge.isConnected || digits.textContent === text) return;
    digits.textContent = text;
    badge.classList.toggle("hurry", left <= HURRY_SECONDS);
    if (left === HURRY_SECONDS && table.facts.to_move === table.seat)
      announce(t("online.hurry", { time: duration(left) }));
  };
  const timer = setInterval(tick, 200);
  table.signal.addEventListener("abort", () => clearInterval(timer));

  // A player who was away hears of it on coming back; a spectator only of what happens from now on.
  let told = table.entry ? (table.entry.timeoutTold ?? 0) : table.state.version;
  table.on("state", () => {
    const { clock, to_move: mover, timed_out: late, seats } = table.facts;
    const remaining = clock?.remaining ?? null;
    // A presence message repeats the old reading, which must not wind the clock back.
    if (clock !== reading) [reading, deadline] = [clock, Date.now() + 1000 * (remaining ?? 0)];
    for (const seat of seats.keys())
      if (seat !== mover || remaining === null) table.setBadge(seat, "clock", null);
    if (mover !== null && remaining !== null) table.setBadge(mover, "clock", badge);
    tick();
    if (!late || late.version <= told) return;
    told = late.version;
    if (table.entry) saveTable({ id: table.id, timeoutTold: told });
    toast(
      late.seat === table.seat
        ? t("online.timedOut.you")
        : t("online.timedOut", { name: table.names[late.seat] }),
    );
  });
}
