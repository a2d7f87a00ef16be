/** The oldest browsers that the table works in, and what MDN's data says that they lack. */

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The README and `web/old-browser.js` name these too. */
export const FLOOR = { chrome: "108", chrome_android: "108", firefox: "121", safari: "16", safari_ios: "16" };

/** @param {string | false | undefined} version @param {string} floor */
function reached(version, floor) {
  return (
    /^≤?\d/.test(version || "") && version.replace("≤", "").localeCompare(floor, "en", { numeric: true }) <= 0
  );
}

/**
 * The browsers of the floor that lack a feature, each with the version that it needs.
 * @param {any} feature a node of MDN's data
 * @param {(prefix: string) => boolean} [alsoWritten] whether the code has the prefixed form as well
 */
export function lacking(feature, alsoWritten = () => false) {
  return Object.entries(feature?.__compat ? FLOOR : {}).flatMap(([browser, floor]) => {
    const spans = [feature.__compat.support[browser]]
      .flat()
      .filter((span) => !span.flags && !span.alternative_name && (!span.prefix || alsoWritten(span.prefix)));
    const has = spans.some(
      (span) => reached(span.version_added, floor) && !reached(span.version_removed, floor),
    );
    return has ? [] : [`${browser} ${spans.at(-1)?.version_added || "(no version has it)"}`];
  });
}
