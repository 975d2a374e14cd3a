// Starts Pyodide and the engine from parts that are already downloaded.
import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

/** @param {import("./download.js").Parts} parts
 * @param {{_loadSnapshot?: Uint8Array, _makeSnapshot?: boolean}} snapshotting Pyodide's own options.
 * @param {(memory: Int32Array) => void} [beforePython] Given the memory as it stands before any Python has run. */
export async function boot({ wasm, glue, libraries, engine, rulebook }, snapshotting = {}, beforePython) {
  performance.mark("downloaded");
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
      lockFileContents: /** @type {import("pyodide").Lockfile} */ ({ info, packages: {} }),
      // A snapshot is laid over the memory of a fresh start, so that must not vary with the browser's language.
      env: { PYTHONPATH: "/engine.zip", LANG: "C.UTF-8" },
      createPyodideModule(/** @type {any} */ module) {
        module.onRuntimeInitialized = () => {
          performance.mark("instantiated");
          try {
            beforePython?.(module.HEAP32);
          } catch (fault) {
            reject(fault);
          }
        };
        return glue.default(module);
      },
      async fsInit(files) {
        files.writeFile("/engine.zip", engine);
        files.writeFile("/rulebook.pickle", rulebook);
      },
      ...snapshotting,
    }).then(resolve, reject);
  });
  performance.mark("Python started");
  const door = pyodide.pyimport("wfrp_phases.browser");
  if (snapshotting._loadSnapshot) door.resume();
  else door.start("/rulebook.pickle", "/engine.zip/templates");
  performance.mark("engine loaded");
  return { pyodide, door };
}
