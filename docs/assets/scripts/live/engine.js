// The page's side of a Python worker.
import { showLoading } from "./loading.js";
import { root, tableRulings } from "./site.js";

/** @typedef {{fields?: Record<string, string>, press?: string, opening?: boolean, data?: object}} Ask */
/** @typedef {{html: string, query: Record<string, string> | null, data: any, error: string}} Reply */

const STOPPED = "The tool stopped and has been restarted. Please try that again.";

/** Answers asks in order. Fires "restart" when its worker has died, taking Python's memory with it. */
export class Engine extends EventTarget {
  /** @type {{tool: string, question: string, resolve: (reply: Reply) => void}[]} */
  #waiting = [];
  /** @type {Worker | undefined} */
  #worker;
  #running = false;
  #deaths = 0;

  constructor(started = startPython()) {
    super();
    this.#attach(started);
  }

  /** Waits through loading, and through a failed load until a retry works.
   * @param {string} tool @param {Ask} ask @returns {Promise<Reply>} */
  ask(tool, ask) {
    const question = JSON.stringify({ rulings: tableRulings(), root, ...ask });
    this.#worker?.postMessage({ tool, question });
    return new Promise((resolve) => this.#waiting.push({ tool, question, resolve }));
  }

  /** Stops the worker at once. Asks that are still waiting are never answered. */
  end() {
    this.#stop();
    this.#waiting = [];
    showLoading(this, undefined);
  }

  /** @param {StartedPython} started */
  #attach({ worker, heard }) {
    this.#worker = worker;
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => this.#hear(event);
    showLoading(this, { progress: 0 });
    for (const { tool, question } of this.#waiting) worker.postMessage({ tool, question });
    for (const event of heard) if (this.#worker) this.#hear(event);
  }

  #stop() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#running = false;
  }

  /** @param {Event} event */
  #hear(event) {
    const news = event instanceof MessageEvent ? event.data : { failed: true };
    if (news.failed) {
      this.#recover();
    } else if (news.reply) {
      this.#deaths = 0;
      this.#waiting.shift()?.resolve(JSON.parse(news.reply));
    } else {
      this.#running = Boolean(news.running);
      showLoading(this, news.running ? undefined : news);
    }
  }

  #recover() {
    const died = this.#running;
    const restart = () => this.#attach(startPython());
    this.#stop();
    const lost = died ? this.#waiting.splice(0) : [];
    // A worker that dies again before it answers anything would otherwise be restarted for ever.
    if (died && ++this.#deaths < 3) restart();
    else showLoading(this, { retry: restart });
    for (const { resolve } of lost) resolve({ html: "", query: null, data: null, error: STOPPED });
    if (died) this.dispatchEvent(new Event("restart"));
  }
}

export const engine = new Engine(earlyPython);
