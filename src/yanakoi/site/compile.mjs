/** Replaces each .py file in a folder with its bytecode: node compile.mjs PYODIDE FOLDER OPTIMIZE */

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, folder, optimize] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")).href);
// A fixed seed gives the same bytes every time.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/sources", folder);
try {
  python.runPython(`
import py_compile
from pathlib import Path

for path in sorted(Path("/sources").rglob("*.py")):
    py_compile.compile(
        path,
        path.with_suffix(".pyc"),
        str(path.relative_to("/sources")),
        doraise=True,
        optimize=${Number(optimize)},
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    path.unlink()
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
