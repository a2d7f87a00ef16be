/** Starts Python in a worker, from the files that `site/runtime.py` writes. */

import { attachSearch } from "./search.js";

const RUNTIME = new URL("../runtime/", import.meta.url);
const { warn } = console;

/**
 * @typedef {object} Progress
 * @property {number} loaded bytes
 * @property {number} total
 */

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(new URL(name, RUNTIME));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response;
}

/** @param {string[]} pieces @param {(bytes: number) => void} count */
async function inflated(pieces, count) {
  const blobs = pieces.map(async (name) => {
    const blob = await (await fetched(name)).blob();
    count(blob.size);
    return blob;
  });
  const whole = new Blob(await Promise.all(blobs));
  // A blob, so that no copy of the large files waits in this worker's memory to be collected.
  return new Response(whole.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** The files of a pack, by name. @param {Uint8Array<ArrayBuffer>} pack */
function unpack(pack) {
  let start = pack.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(pack.subarray(0, start)));
  return new Map(
    index.map(([name, size]) => {
      start += size;
      return [name, pack.subarray(start - size, start)];
    }),
  );
}

/**
 * @param {{ onProgress?: (progress: Progress) => void }} [options]
 * @returns {Promise<any>} a Pyodide that can import `yanakoi`
 */
export async function startPython({ onProgress } = {}) {
  // On a first visit the page holds this lock while the service worker downloads these same files.
  await navigator.locks?.request(RUNTIME.href, () => {}).catch(() => {});
  /** @type {{ lock: object, pieces: Record<string, string[]>, total: number }} */
  const { lock, pieces, total } = await (await fetched("about.json")).json();
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => {
    loaded += bytes;
    onProgress?.({ loaded, total });
  };
  const [{ loadPyodide }, emscripten, interpreter, library, pack] = await Promise.all([
    import(new URL("pyodide.js", RUNTIME).href),
    import(new URL("pyodide.asm.js", RUNTIME).href),
    inflated(pieces.interpreter, count),
    inflated(pieces.library, count),
    inflated(pieces.package, count),
  ]);
  const [wasm, stdLibURL] = [interpreter, library].map((blob) =>
    URL.createObjectURL(blob.slice(0, blob.size, "application/wasm")),
  );
  // If its module cannot be made, as when memory is short, Pyodide only warns, and then waits for ever.
  const failure = new Promise((_, reject) => {
    console.warn = (cause) => (cause instanceof Error ? reject(cause) : warn(cause));
  });
  const loading = loadPyodide({
    // Pyodide adds a file's name to this, and a blob's address ignores its fragment.
    indexURL: `${wasm}#`,
    stdLibURL,
    lockFileContents: lock,
    createPyodideModule: emscripten.default,
  });
  const pyodide = await Promise.race([loading, failure]);
  console.warn = warn;
  [wasm, stdLibURL].forEach(URL.revokeObjectURL);
  const files = unpack(new Uint8Array(await pack.arrayBuffer()));
  for (const [name, bytes] of files) {
    if (name.startsWith("search/")) continue;
    const path = `/app/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }
  pyodide.runPython("import sys; sys.path.insert(0, '/app')");
  await attachSearch(pyodide, async (name) => files.get(`search/${name}`));
  return pyodide;
}
