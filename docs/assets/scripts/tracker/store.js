// Saved fights, in IndexedDB. A fight is one entry for its head and one for each move, so that saving only appends.
import { createStore, promisifyRequest } from "idb-keyval";
import { storageKey } from "../live/site.js";

/** @typedef {{title?: string, round?: number}} Head What the engine says of a fight. The rest of it is opaque here. */
/** @typedef {{id: string, revision: string, updated: number, binned?: boolean, head: Head}} Entry */
/** @typedef {Entry & {moves: unknown[], html?: string}} Fight */

const store = createStore(storageKey("fights"), "fights");
/** @param {string} id @param {number} start */
const movesFrom = (id, start) => IDBKeyRange.bound(["move", id, start], ["move", id, Infinity]);

/** Every fight, the latest first. @returns {Promise<Entry[]>} */
export async function entries() {
  /** @type {Entry[]} */
  const all = await store("readonly", (table) =>
    promisifyRequest(table.getAll(IDBKeyRange.bound(["head"], ["head", []]))),
  );
  return all.sort((a, b) => b.updated - a.updated);
}

/** @param {string} id @returns {Promise<Fight | undefined>} */
export function load(id) {
  return store("readonly", async (table) => {
    const requests = [table.get(["head", id]), table.getAll(movesFrom(id, 0)), table.get(["view", id])];
    const [entry, moves, html] = await Promise.all(requests.map(promisifyRequest));
    return entry && { ...entry, moves, html };
  });
}

/** Writes the head and the moves from `start` on, unless the stored revision is no longer `expected`.
 * @param {Fight} fight @param {number} start @param {string | undefined} expected @returns {Promise<boolean>} */
export function write({ moves, html, ...entry }, start, expected) {
  const { id } = entry;
  return store("readwrite", async (table) => {
    const stored = await promisifyRequest(table.get(["head", id]));
    if (stored?.revision !== expected) return false;
    table.put(entry, ["head", id]);
    table.put(html, ["view", id]);
    table.delete(movesFrom(id, start));
    for (let at = start; at < moves.length; at++) table.put(moves[at], ["move", id, at]);
    await promisifyRequest(table.transaction);
    return true;
  });
}

/** @param {string} id @param {boolean} binned */
export function setBinned(id, binned) {
  return store("readwrite", async (table) => {
    const entry = await promisifyRequest(table.get(["head", id]));
    if (entry) table.put({ ...entry, binned }, ["head", id]);
    await promisifyRequest(table.transaction);
  });
}

export async function emptyBin() {
  const binned = (await entries()).filter((entry) => entry.binned);
  await store("readwrite", (table) => {
    for (const { id } of binned) for (const key of [["head", id], ["view", id], movesFrom(id, 0)]) table.delete(key);
    return promisifyRequest(table.transaction);
  });
}
