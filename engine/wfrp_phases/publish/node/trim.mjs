// Writes Pyodide's WebAssembly and its JavaScript glue, less all that is there for compiled packages to link against.
// The engine loads none, and each start would otherwise bind some 8,500 exports and parse WebGL, SDL and OpenAL.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [packages, folder] = process.argv.slice(2);
/** @type {typeof import("esbuild")} */
const esbuild = createRequire(import.meta.url)(join(packages, "esbuild"));
const read = (/** @type {string} */ name) => readFileSync(join(packages, "pyodide", name));

const wasm = read("pyodide.asm.wasm");
const glue = trimmedGlue(read("pyodide.asm.mjs").toString(), read("pyodide.mjs").toString());
const bound = [...glue.matchAll(/wasmExports\d*(?:\["|\.)(\w+)/g)].map(([, name]) => name);
writeFileSync(join(folder, "glue.js"), glue);
writeFileSync(join(folder, "python.wasm"), withExports(wasm, new Set(["__main_argc_argv", ...bound])));

/** @param {string} source @param {string} loader */
function trimmedGlue(source, loader) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  const imported = new Set(imports.filter((name) => !name.startsWith("emscripten_gl")));
  const askedOfModule = new Set((source + loader).match(/(?<=\.)\w+|(?<=Module\[")\w+(?="\](?!=))/g));
  const mentions = new Map();
  for (const word of (source + loader).match(/\w+/g) ?? []) mentions.set(word, (mentions.get(word) ?? 0) + 1);

  /** Fails loudly if another version of Pyodide has no such text. @param {RegExp} pattern
   * @param {(found: string, part: string) => string} change */
  function edit(pattern, change) {
    if (source.search(pattern) < 0) throw new Error(`This Pyodide has nothing like ${pattern}: revise trim.mjs.`);
    source = source.replace(pattern, change);
  }

  // An unused export is mentioned three times: where it is declared, and twice where it is bound.
  edit(/(\w+)=Module\["\1"\]=wasmExports\["\w+"\][^;}]*;?/g, (found, name) => (mentions.get(name) > 3 ? found : ""));
  edit(/(?<=;)Module\["(\w+)"\]=\1;/g, (found, name) => (askedOfModule.has(name) ? found : ""));
  edit(/\b(\w+)\.(?:sig="\w+"|stub=true);/g, (found, name) => (imported.has(name.slice(1)) ? found : ""));
  edit(/var wasmImports=\{(.*?)\}/, (_, entries) => {
    return `var wasmImports={${entries.split(",").filter((entry) => imported.has(entry.split(":")[0]))}}`;
  });
  edit(/if\(!value&&!entry\.required\)/, () => "if(!value)"); // the WebGL functions, which are now gone
  edit(/updateTableMap\(0,wasmTable\.length\)/, () => ""); // a walk that lets packages share function addresses
  edit(/(?<![.\w])eval\(/g, () => "(0,eval)("); // a direct eval could name anything, so nothing could be dropped

  // esbuild drops unused code only at a module's top level, so the one big function is opened up and closed again.
  const [, opening, body] = /** @type {string[]} */ (source.match(/^(.*?=\{\}\)\{)(.*)return moduleRtn\}export/s));
  const options = { treeShaking: true, minifyWhitespace: true };
  const { code } = esbuild.transformSync(`${body};export default moduleRtn`, options);
  return `export default ${opening}${code.replace(/export default moduleRtn;\s*$/, "return moduleRtn")}}`;
}

/** The module with only these exports. See webassembly.github.io/spec/core/binary/modules.html.
 * @param {Buffer} module @param {Set<string>} names */
function withExports(module, names) {
  const EXPORT_SECTION = 7;
  let at = 8;
  function number() {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value += (module[at] & 127) << shift;
      if (module[at++] < 128) return value;
    }
  }
  const encoded = (/** @type {number} */ value) =>
    Buffer.from([0, 7, 14, 21].map((shift) => ((value >> shift) & 127) | (shift < 21 ? 128 : 0)));

  while (module[at++] !== EXPORT_SECTION) {
    const size = number();
    at += size;
  }
  const before = module.subarray(0, at);
  number();
  const kept = [];
  for (let left = number(); left > 0; left--) {
    const [start, length] = [at, number()];
    const name = module.toString("utf8", at, at + length);
    at += length + 1;
    number();
    if (names.has(name)) kept.push(module.subarray(start, at));
  }
  const section = Buffer.concat([encoded(kept.length), ...kept]);
  const trimmed = Buffer.concat([before, encoded(section.length), section, module.subarray(at)]);
  new WebAssembly.Module(trimmed); // throws if it is no longer valid
  return trimmed;
}
