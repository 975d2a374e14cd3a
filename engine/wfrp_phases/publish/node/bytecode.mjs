// Runs bytecode.py inside Pyodide: bytecode belongs to one version of Python, and this is the browser's.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, folder, job] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(packages, "pyodide", "pyodide.mjs")).href);
const pyodide = await loadPyodide();
try {
  pyodide.mountNodeFS("/job", folder);
  pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
  pyodide.globals.get(job)();
} catch (fault) {
  console.error(fault instanceof Error ? fault.message : fault);
  process.exitCode = 1;
}
