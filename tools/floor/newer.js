/** Prints, as JSON, `[owner, member]` for each feature that a browser of the floor lacks. A global has no owner. */

import { data, lacking } from "./support.js";

const found = Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(([owner, features]) => {
  if (lacking(features).length) return [[null, owner]];
  const newer = Object.keys(features).filter((name) => lacking(features[name]).length);
  return newer.map((name) => [owner === "Window" ? null : owner, name]);
});
console.log(JSON.stringify(found));
