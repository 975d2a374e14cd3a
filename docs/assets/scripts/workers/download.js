// Fetches all of the runtime at once, compiling and unpacking each part as it arrives.

/** @typedef {Record<"wasm" | "glue" | "libraries" | "engine" | "rulebook", {name: string, size: number}>} Runtime */
/** @typedef {Awaited<ReturnType<typeof download>>} Parts */

const fetchFile = fetch.bind(self); // boot.js replaces the global one

/** @param {Runtime} runtime @param {(progress: number) => void} [report] Called with each twentieth. */
export async function download(runtime, report) {
  const total = runtime.wasm.size + runtime.libraries.size + runtime.engine.size + runtime.rulebook.size;
  let received = 0;

  /** @param {{name: string}} file */
  async function stream({ name }) {
    const response = await fetchFile(new URL(name, import.meta.url));
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, next) {
        const before = Math.floor((20 * received) / total);
        received += chunk.length;
        if (Math.floor((20 * received) / total) > before) report?.(received / total);
        next.enqueue(chunk);
      },
    });
    return response.body.pipeThrough(counter);
  }

  /** @param {{name: string}} file */
  const unpacked = async (file) =>
    new Uint8Array(await new Response((await stream(file)).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());

  const headers = { "Content-Type": "application/wasm" }; // not every server knows it
  const [wasm, glue, libraries, engine, rulebook] = await Promise.all([
    stream(runtime.wasm).then((body) => WebAssembly.compileStreaming(new Response(body, { headers }))),
    import(new URL(runtime.glue.name, import.meta.url).href),
    unpacked(runtime.libraries),
    unpacked(runtime.engine),
    unpacked(runtime.rulebook),
  ]);
  return { wasm, glue, libraries, engine, rulebook };
}
