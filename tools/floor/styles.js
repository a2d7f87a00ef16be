/** The features of CSS that the style sheets use. */

import { readFileSync } from "node:fs";
import { generate, parse, walk } from "css-tree";
import { data, lacking } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = [types, types.color, types.image, types.gradient, types["basic-shape"]];

/** A browser that ignores one of these loses nothing that play needs. */
const HARMLESS = /^(text-wrap:(balance|pretty)|scrollbar-width:thin|forced-color-adjust:|cursor:|-webkit-)/;

function* inValue({ property, value }) {
  const found = [];
  walk(value, ({ type, name, unit, children }) => {
    if (type === "Identifier") found.push([`${property}: ${name}`, properties[property]?.[name]]);
    if (type === "Dimension") found.push([unit, types.length[unit]]);
    if (type !== "Function") return;
    const easing = name === "linear" && types["easing-function"]["linear-function"];
    found.push([`${name}()`, easing || FUNCTIONS.find((kind) => kind[name])?.[name]]);
    if (children.first?.name === "from") found.push([`${name}(from)`, types.color[name]?.relative_syntax]);
  });
  yield* found;
}

/** The `[name, feature]` pairs that one node uses. */
function* featuresOf(node, { atrule, rule }) {
  const media = atrule?.name === "media";
  if (node.type === "Declaration") {
    yield [node.property, properties[node.property]];
    yield* inValue(node);
  } else if (node.type === "Atrule" || node.type === "Rule") {
    if (node.name) yield [`@${node.name}`, atRules[node.name]];
    if (rule) yield ["nesting", selectors.nesting];
  } else if (/^Pseudo/.test(node.type)) {
    yield [`:${node.name}`, selectors[node.name]];
  } else if (node.type === "Nth" && node.selector) {
    yield [":nth-child(of)", selectors["nth-child"].of_syntax];
  } else if (node.type === "FeatureRange" && media) {
    yield ["a range in @media", atRules.media.range_syntax];
  } else if (node.type === "Feature" && media) {
    yield [`@media (${node.name})`, atRules.media[node.name]];
  } else if (node.type === "FeatureFunction" && atrule?.name === "container") {
    yield [`@container ${node.feature}()`, atRules.container.style_queries_for_custom_properties];
  }
}

/** Returns `{ file, line, what, needs }` for each use of something too new outside `@supports`. */
export function checkStyles(file) {
  const found = [];
  const sheet = parse(readFileSync(file, "utf8"), {
    positions: true,
    parseCustomProperty: true,
    onParseError: ({ line, message }) => found.push({ file, line, what: message, needs: ["plainer syntax"] }),
  });
  walk(sheet, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Declaration" && HARMLESS.test(generate(node))) return walk.skip;
    const alsoWritten = (prefix) =>
      this.block?.children.some(({ property }) => property === prefix + node.property);
    for (const [what, feature] of featuresOf(node, this)) {
      const needs = lacking(feature, alsoWritten);
      if (needs.length) found.push({ file, line: node.loc.start.line, what, needs });
    }
  });
  return found;
}
