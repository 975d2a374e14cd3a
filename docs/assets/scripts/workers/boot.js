// Starts Pyodide from parts that are already downloaded.
import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

/** @param {Promise<import("./download.js").Parts>} downloading
 * @param {{_loadSnapshot?: Uint8Array, _makeSnapshot?: boolean}} snapshotting */
export async function boot(downloading, snapshotting = {}) {
  const { wasm, glue, libraries, engine, rulebook } = await downloading;
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await new Promise((resolve, reject) => {
    // Pyodide takes only addresses for these two, reports no progress, and waits for ever if either fails.
    Object.assign(self, { fetch: async () => ({ ok: true, arrayBuffer: () => libraries.buffer }) });
    Object.assign(WebAssembly, {
      instantiateStreaming: (/** @type {unknown} */ _, /** @type {WebAssembly.Imports} */ imports) =>
        WebAssembly.instantiate(wasm, imports).then((instance) => ({ instance, module: wasm }), reject),
    });
    loadPyodide({
      indexURL: "./",
      createPyodideModule: glue.default,
      lockFileContents: /** @type {import("pyodide").Lockfile} */ ({ info, packages: {} }),
      env: { PYTHONPATH: "/engine.zip" },
      async fsInit(files) {
        files.writeFile("/engine.zip", engine);
        files.writeFile("/rulebook.pickle", rulebook);
      },
      ...snapshotting,
    }).then(resolve, reject);
  });
  const door = pyodide.pyimport("wfrp_phases.browser");
  if (snapshotting._loadSnapshot) door.resume();
  else door.start("/rulebook.pickle", "/engine.zip/templates");
  return { pyodide, engine: door };
}
