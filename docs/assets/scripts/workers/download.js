// Fetches all of the runtime at once, compiling the WebAssembly as it arrives.

/** @typedef {Record<"wasm" | "glue" | "libraries" | "engine" | "rulebook", {name: string, size: number}>} Runtime */
/** @typedef {Awaited<ReturnType<typeof download>>} Parts */

const fetchFile = fetch.bind(self); // boot.js replaces the global one

/** @param {Runtime} runtime @param {(progress: number) => void} [report] Called ten times a second. */
export async function download(runtime, report) {
  const total = runtime.wasm.size + runtime.libraries.size + runtime.engine.size + runtime.rulebook.size;
  let received = 0;

  /** @param {{name: string}} file */
  async function get({ name }) {
    const response = await fetchFile(new URL(name, import.meta.url));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const counter = new WritableStream({
      write(chunk) {
        received += chunk.length;
      },
    });
    if (report) response.clone().body?.pipeTo(counter).catch(console.warn);
    return response;
  }

  /** @param {{name: string}} file */
  const bytes = async (file) => new Uint8Array(await (await get(file)).arrayBuffer());

  const headers = { "Content-Type": "application/wasm" }; // not every server knows it
  const reporting = setInterval(() => report?.(received / total), 100);
  const [wasm, glue, libraries, engine, rulebook] = await Promise.all([
    get(runtime.wasm).then(({ body }) => WebAssembly.compileStreaming(new Response(body, { headers }))),
    import(new URL(runtime.glue.name, import.meta.url).href),
    bytes(runtime.libraries),
    bytes(runtime.engine),
    bytes(runtime.rulebook),
  ]).finally(() => clearInterval(reporting));
  return { wasm, glue, libraries, engine, rulebook };
}
