// Python's memory with the engine loaded, kept in the browser so that a return visit need not start it afresh.
//
// Stored as 32-bit words: a checksum of the rest, the length of Pyodide's header, that header, then blocks of memory,
// each after its position. Only the blocks that Python changed are kept, which is about a quarter of them.
import { storageKey } from "../live/site.js";
import { boot } from "./boot.js";

/** @typedef {import("./download.js").Runtime} Runtime */
/** @typedef {import("./download.js").Parts} Parts */

const CACHE = storageKey("snapshot");
const BLOCK = 256;

/** Every file that went into a snapshot is named by its hash, so a stale one is never found.
 * @param {Runtime} runtime */
const address = (runtime) => `${import.meta.url}?${Object.values(runtime).map(({ name }) => name)}`;

/** Damaged memory could give wrong answers without ever failing. @param {Int32Array} words */
function checksum(words) {
  let sum = 1;
  for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 31) + words[at]) | 0;
  return sum;
}

/** The positions of the blocks that differ. @param {Int32Array} memory @param {Int32Array} before */
const changed = (memory, before) =>
  Array.from({ length: memory.length / BLOCK }, (_, block) => block * BLOCK).filter((start) =>
    memory.subarray(start, start + BLOCK).some((word, at) => word !== before[start + at]),
  );

/** @param {Runtime} runtime @param {() => Promise<Parts>} download */
export async function keepSnapshot(runtime, download) {
  await caches.delete(CACHE); // first, so that where storage is blocked nothing is made
  let before = new Int32Array();
  const { pyodide, door } = await boot(await download(), { _makeSnapshot: true }, (memory) => {
    before = memory.slice();
  });
  door.warm_up();
  const whole = new Int32Array(pyodide.makeMemorySnapshot().buffer);
  const header = whole.subarray(0, whole[1] / 4); // its second word is its own length, in bytes
  const memory = whole.subarray(header.length);
  const blocks = changed(memory, before);
  const words = new Int32Array(2 + header.length + blocks.length * (1 + BLOCK));
  words.set([0, header.length, ...header]);
  blocks.forEach((position, index) => {
    const at = 2 + header.length + index * (1 + BLOCK);
    words[at] = position;
    words.set(memory.subarray(position, position + BLOCK), at + 1);
  });
  words[0] = checksum(words.subarray(1));
  await (await caches.open(CACHE)).put(address(runtime), new Response(words));
}

/** The engine as it was kept. Undefined if there is no snapshot of this version, or it is damaged or out of reach.
 * @param {Runtime} runtime @param {Promise<Parts>} downloading */
export async function restored(runtime, downloading) {
  try {
    const stored = await caches.match(address(runtime), { cacheName: CACHE });
    if (!stored) return;
    const words = new Int32Array(await stored.arrayBuffer());
    if (words[0] !== checksum(words.subarray(1))) return;
    const started = await boot(
      await downloading,
      { _loadSnapshot: new Uint8Array(words.buffer, 8, 4 * words[1]) },
      (memory) => {
        for (let at = 2 + words[1]; at < words.length; at += 1 + BLOCK) {
          memory.set(words.subarray(at + 1, at + 1 + BLOCK), words[at]);
        }
      },
    );
    performance.mark("restored");
    return started;
  } catch {}
}
