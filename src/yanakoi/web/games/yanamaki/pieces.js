import { picture } from "../../boards/art.js";
import { kindOf, numberOf } from "../../core/names.js";

/** @param {string} id */
export function face(id) {
  if (!numberOf(id)) return picture("yanamaki", [id]);
  const ground = kindOf(id) === "kkinaco" ? "kkinaco" : "tile";
  return picture("yanamaki", [`${ground}-${id.split("-")[0]}`, `number-${numberOf(id)}`]);
}
