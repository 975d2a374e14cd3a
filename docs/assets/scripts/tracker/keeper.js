// Keeps the open fight: whole in memory, in case the worker dies, and in the store, without overwriting another tab.
import { storageKey } from "../live/site.js";
import { entries, load, write } from "./store.js";

const unique = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Fires "elsewhere" when another tab has changed the fight, "forked" when both did, and "saved" or "unsaved". */
export class Keeper extends EventTarget {
  /** @type {import("./store.js").Fight | undefined} */
  fight;
  /** What the store is known to hold of the fight. A write that fails is made good by the next.
   * @type {{revision?: string, moves: number}} */
  #stored = { moves: 0 };
  #writing = Promise.resolve();
  #tabs = new BroadcastChannel(storageKey("fights"));

  constructor() {
    super();
    this.#tabs.onmessage = ({ data }) => data === this.fight?.id && this.dispatchEvent(new Event("elsewhere"));
  }

  /** Whether the store has all that this tab has played. */
  async settled() {
    await this.#writing;
    return this.fight?.revision === this.#stored.revision;
  }

  /** @param {string | null} [id] Left out for the latest fight, and null for a new one. */
  async open(id) {
    await this.#writing;
    try {
      const named = id ? await load(id) : undefined;
      const latest = named || id === null ? undefined : (await entries()).find((entry) => !entry.binned);
      this.#hold(latest ? await load(latest.id) : named);
    } catch {
      this.#hold(undefined);
      this.dispatchEvent(new Event("unsaved"));
    }
  }

  /** @param {{head: import("./store.js").Head, start: number, moves: unknown[]}} changes
   * @param {string | undefined} html What to show at once on the next visit. @param {boolean} fresh */
  save({ head, start, moves }, html, fresh) {
    if (fresh || !this.fight) this.#hold({ id: unique(), revision: "", updated: 0, head, moves: [] }, true);
    const [fight, stored] = [/** @type {import("./store.js").Fight} */ (this.fight), this.#stored];
    fight.moves.length = start;
    for (const move of moves) fight.moves.push(move);
    Object.assign(fight, { head, html, revision: unique(), updated: Date.now(), binned: false });
    stored.moves = Math.min(stored.moves, start);
    this.#writing = this.#writing.then(() => this.#write(fight, stored));
  }

  /** @param {import("./store.js").Fight} fight @param {{revision?: string, moves: number}} stored */
  async #write(fight, stored) {
    const [now, start] = [{ ...fight, moves: fight.moves.slice() }, stored.moves];
    stored.moves = now.moves.length;
    try {
      if (!(await write(now, start, stored.revision))) {
        now.id = fight.id = unique();
        await write(now, 0, undefined);
        this.#showInAddress();
        this.dispatchEvent(new Event("forked"));
      }
      stored.revision = now.revision;
      this.#tabs.postMessage(now.id);
      this.dispatchEvent(new Event("saved"));
    } catch {
      stored.moves = 0;
      this.dispatchEvent(new Event("unsaved"));
    }
  }

  /** @param {import("./store.js").Fight | undefined} fight */
  #hold(fight, unwritten = false) {
    this.fight = fight;
    this.#stored = { revision: unwritten ? undefined : fight?.revision, moves: fight?.moves.length ?? 0 };
    this.#showInAddress();
  }

  #showInAddress() {
    history.replaceState(null, "", this.fight ? `?saved=${this.fight.id}` : location.pathname);
  }
}
