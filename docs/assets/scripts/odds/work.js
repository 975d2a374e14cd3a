// Runs one long job at a time in a worker of its own, and shows each slice's picture.
import { Engine } from "../live/engine.js";
import { morph, notify } from "../live/view.js";

/** @typedef {{fields: Record<string, string>, fight: string | null}} Job */

/** Python cannot be interrupted, so a slice that outstays this many milliseconds unwanted is ended with its worker. */
const PATIENCE = 1500;

export class Work {
  #area = Object.assign(document.createElement("div"), { className: "odds-answer", id: "odds-work", hidden: true });
  /** @type {Engine | undefined} */
  #engine;
  /** @type {Job | null} */
  #job = null;
  #slice = 0;
  #more = false;
  #asking = false;
  #answered = false;
  #timer = 0;
  #tool;

  /** @param {HTMLElement} tool */
  constructor(tool) {
    this.#tool = tool;
    tool.append(this.#area);
    this.#area.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element && target.closest("[data-pause]"))) return;
      if (this.#area.classList.toggle("paused")) this.#abandon();
      this.#area.querySelector("[aria-busy]")?.setAttribute("aria-busy", "false");
      this.#next();
    });
  }

  /** @param {Job | null} job */
  take(job) {
    if (JSON.stringify(job) === JSON.stringify(this.#job)) return;
    if (job?.fields.ask !== this.#job?.fields.ask) this.#area.innerHTML = job ? WAITING : "";
    this.#job = job;
    this.#slice = 0;
    this.#more = Boolean(job);
    this.#area.hidden = !job;
    this.#area.className = "odds-answer stale";
    this.#abandon();
    this.#next();
  }

  #abandon() {
    if (!this.#asking || !this.#answered || this.#timer) return;
    this.#timer = window.setTimeout(() => {
      this.#engine?.end();
      this.#engine = undefined;
      this.#asking = this.#answered = false;
      this.#slice = this.#timer = 0;
      this.#next();
    }, PATIENCE);
  }

  async #next() {
    const job = this.#job;
    if (!job || !this.#more || this.#asking || this.#area.matches(".paused")) return;
    this.#asking = true;
    this.#engine ??= new Engine();
    const reply = await this.#engine.ask("odds", {
      fields: job.fields,
      data: { fight: job.fight, slice: this.#slice },
    });
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#asking = false;
    this.#answered = true;
    if (job === this.#job) {
      this.#slice += 1;
      this.#more = Boolean(reply.data?.more);
      this.#area.classList.remove("stale");
      morph(this.#area, reply.html);
      if (reply.error) {
        notify(this.#tool, reply.error);
        this.#job = null; // so that the same question can be put again
      }
    }
    this.#next();
  }
}

const WAITING = '<p class="odds-sentence" id="odds-sentence" role="status">Working it out…</p>';
