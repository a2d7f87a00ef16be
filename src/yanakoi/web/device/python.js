/** Starts Python in a worker, from the files that `site/runtime.py` writes. */

const RUNTIME = new URL("../runtime/", import.meta.url);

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

/** @param {string} name @param {(bytes: number) => void} count */
async function inflated(name, count) {
  const counter = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const body = (await fetched(name)).body?.pipeThrough(counter);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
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
  /** @type {{ lock: object, sizes: Record<string, number> }} */
  const { lock, sizes } = await (await fetched("about.json")).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => {
    loaded += bytes;
    onProgress?.({ loaded, total });
  };
  const read = async (/** @type {string} */ name) => (await inflated(name, count)).arrayBuffer();
  const [{ loadPyodide }, emscripten, interpreter, library, pack] = await Promise.all([
    import(new URL("pyodide.js", RUNTIME).href),
    import(new URL("pyodide.asm.js", RUNTIME).href),
    read("interpreter.bin"),
    read("library.bin"),
    read("package.bin"),
  ]);
  const [wasm, stdLibURL] = [interpreter, library].map((bytes) =>
    URL.createObjectURL(new Blob([bytes], { type: "application/wasm" })),
  );
  const pyodide = await loadPyodide({
    // Pyodide adds a file's name to this, and a blob's address ignores its fragment.
    indexURL: `${wasm}#`,
    stdLibURL,
    lockFileContents: lock,
    createPyodideModule: emscripten.default,
  });
  [wasm, stdLibURL].forEach(URL.revokeObjectURL);
  const files = unpack(new Uint8Array(pack));
  for (const [name, bytes] of files) {
    if (!name.startsWith("yanakoi/")) continue;
    const path = `/app/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }
  pyodide.runPython("import sys; sys.path.insert(0, '/app')");
  return pyodide;
}
