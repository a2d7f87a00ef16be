/** A small line chart that stretches to its box. */

import { h, svg } from "../core/dom.js";

/** @typedef {{ x: number, y: number }} Point both from 0 to 1, with y upwards */

/** @param {number} share */
export const across = (share) => `${(100 * share).toFixed(3)}%`;

/**
 * @param {object} chart
 * @param {string} chart.label what it shows, for those who cannot see it
 * @param {Point[]} chart.line
 * @param {(Point & { grade?: string })[]} [chart.dots]
 * @param {{ x: number, text: string }[]} [chart.ticks]
 * @param {string[]} chart.axis the labels at the top, middle and bottom
 * @param {number} [chart.base] the height that the line is shaded towards
 */
export function lineChart({ label, line, dots = [], ticks = [], axis, base = 0 }) {
  const points = line.map(({ x, y }) => `${x.toFixed(4)},${(1 - y).toFixed(4)}`).join(" ");
  const shade = `${line[0].x},${1 - base} ${points} ${line[line.length - 1].x},${1 - base}`;
  const plot = svg(
    "svg",
    { class: "plot", role: "img", "aria-label": label },
    ticks.map(({ x, text }) => [
      svg("line", { class: "rule", x1: across(x), x2: across(x), y1: 0, y2: "100%" }),
      svg("text", { x: across(x), y: "100%", dx: 1, dy: 14 }, text),
    ]),
    ["0%", "50%", "100%"].map((y) => svg("line", { class: "rule", x1: 0, x2: "100%", y1: y, y2: y })),
    svg(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
      svg("polygon", { class: "shade", points: shade }),
      svg("polyline", { class: "trace", points }),
    ),
    dots.map(({ x, y, grade }) =>
      svg("circle", {
        class: "dot",
        "data-grade": grade,
        cx: across(x),
        cy: across(1 - y),
        r: RADII[grade ?? ""] ?? 3,
      }),
    ),
  );
  const labels = axis.map((text) => h("span", null, text));
  return {
    plot,
    element: h("div", { class: "chart" }, h("div", { class: "axis", "aria-hidden": true }, labels), plot),
  };
}

/** Size tells the grades apart as well as colour. @type {Record<string, number>} */
const RADII = { inaccuracy: 3, mistake: 4.5, blunder: 6 };
