// Bundles a site's scripts and styles, and lists the files that each entry needs in entries.json.
import { readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

const [packages, assets, folder] = process.argv.slice(2);
/** @type {typeof import("esbuild")} */
const esbuild = createRequire(import.meta.url)(join(packages, "esbuild"));

/** @param {string} within @param {string} suffix */
const filesIn = (within, suffix) =>
  readdirSync(join(assets, within))
    .filter((name) => name.endsWith(suffix))
    .sort()
    .map((name) => `./${within}/${name}`);

/** @type {import("esbuild").BuildOptions & {metafile: true}} */
const options = {
  absWorkingDir: assets,
  nodePaths: [packages],
  outdir: join(folder, "bundle"),
  entryNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: ["chrome111", "firefox114", "safari16.4"],
  external: ["node:*", "ws"], // Pyodide's loader reaches these only under Node
  loader: { ".woff2": "file", ".woff": "file", ".svg": "file", ".png": "file", ".webp": "file" },
  logLevel: "error",
};

/** One file for each entry, with no shared chunks: a page then needs a single request.
 * @param {import("esbuild").BuildOptions} entry */
async function bundle(entry) {
  const { metafile } = await esbuild.build({ ...options, ...entry, metafile: true });
  return basename(Object.entries(metafile.outputs).find(([, output]) => output.entryPoint)?.[0] ?? "");
}

/** @param {string} name @param {"js" | "css"} loader @param {string[]} files */
function together(name, loader, files) {
  const contents = files.map((file) => `${loader === "css" ? "@" : ""}import ${JSON.stringify(file)};`).join("\n");
  return bundle({ stdin: { contents, loader, resolveDir: assets }, entryNames: `${name}-[hash]` });
}

const everywhere = filesIn("scripts", ".js");
/** @type {Record<string, string>} */
const tools = {};
try {
  for (const file of filesIn("scripts/tools", ".js")) {
    const name = basename(file, ".js");
    tools[name] = await together(name, "js", [file, ...everywhere]);
  }
  const entries = {
    styles: await together("site", "css", filesIn("styles", ".css")),
    script: await together("site", "js", everywhere),
    worker: await bundle({ entryPoints: ["./scripts/workers/python.js"] }),
    tools,
  };
  writeFileSync(join(folder, "entries.json"), JSON.stringify(entries));
  await bundle({ entryPoints: ["./scripts/workers/offline.js"], format: "iife", outdir: folder, entryNames: "[name]" });
} catch {
  process.exitCode = 1; // esbuild has said what is wrong, and where
}
