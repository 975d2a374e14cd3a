// Python's memory with the engine loaded, kept in the browser so that a return visit need not start it afresh.
import { createStore, get, set } from "idb-keyval";
import { storageKey } from "../live/site.js";

/** @typedef {import("./download.js").Runtime} Runtime */

const store = createStore(storageKey("snapshot"), "snapshot");

/** @param {Runtime} runtime */
const version = (runtime) => import.meta.url + JSON.stringify(runtime);

/** Damaged memory could give wrong answers without ever failing. @param {Uint8Array} memory */
function checksum(memory) {
  const words = new Int32Array(memory.buffer, memory.byteOffset, memory.length >> 2);
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 31) + words[at]) | 0;
  return sum;
}

/** Undefined if there is none, or it is of another version, damaged or out of reach.
 * @param {Runtime} runtime @returns {Promise<Uint8Array | undefined>} */
export async function storedSnapshot(runtime) {
  try {
    const stored = await get("latest", store);
    if (stored?.version === version(runtime) && checksum(stored.memory) === stored.checksum) return stored.memory;
  } catch {}
}

/** @param {Runtime} runtime @param {() => Promise<Uint8Array>} make */
export async function keepSnapshot(runtime, make) {
  await set("latest", undefined, store); // where nothing can be stored, nothing is made
  const memory = await make();
  await set("latest", { version: version(runtime), checksum: checksum(memory), memory }, store);
}
