/** Fails if the browser's code uses something that the oldest supported browsers lack.
 *
 * node tools/floor/check.js [FOLDER [TSCONFIG]]
 */

import { readdirSync } from "node:fs";
import { relative, resolve } from "node:path";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";

const [folder = "src/yanakoi/web", config = "tsconfig.json"] = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true }).map((name) => resolve(folder, name));
const ending = (suffix) => files.filter((file) => file.endsWith(suffix));

for (const { file, line, what, needs } of [
  ...checkScripts(resolve(config), ending(".js")),
  ...ending(".css").flatMap(checkStyles),
]) {
  console.log(`${relative("", file)}:${line}: ${what} needs ${needs.join(", ")}`);
  process.exitCode = 1;
}
