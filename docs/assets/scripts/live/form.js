// Drives a tool that is a form: its controls go to the engine, the answer is morphed in, and the address follows.
import { engine as pageEngine } from "./engine.js";
import { onRulings } from "./site.js";
import { fieldsOf, joined, show } from "./view.js";

/** @param {HTMLElement} tool
 * @param {{engine?: import("./engine.js").Engine, onReply?: (reply: import("./engine.js").Reply) => void}} options */
export function drive(tool, { engine = pageEngine, onReply } = {}) {
  const built = JSON.parse(tool.dataset.opening ?? "{}");
  let data = built.data;
  let busy = false;
  /** The presses still to send, with "" for a change of input. @type {string[]} */
  const queue = [];
  /** The controls changed since the last ask: its answer is already out of date for them. @type {Set<unknown>} */
  const edited = new Set();

  /** One ask at a time, so that each starts from the view that the last one left.
   * @param {import("./engine.js").Ask} ask */
  async function send(ask) {
    busy = true;
    edited.clear();
    const reply = await engine.ask(tool.dataset.tool ?? "", { ...ask, data });
    const typing = !ask.press && !ask.opening ? document.activeElement : null;
    show(tool, reply, (control) => edited.has(control) || (control === typing && !control.matches("select")));
    data = reply.data ?? data;
    if (reply.query) showInAddress(reply.query);
    onReply?.(reply);
    busy = false;
    next();
  }

  function next() {
    if (!busy && queue.length) send({ fields: fieldsOf(tool), press: queue.shift() });
  }

  /** @param {string} name */
  function press(name) {
    if (name || !queue.length) queue.push(name);
    next();
  }

  tool.addEventListener("input", ({ target }) => {
    if (!(target instanceof Element && target.matches("[name]"))) return;
    const group = target.matches("[type=radio]") && tool.querySelectorAll(`[name="${target.getAttribute("name")}"]`);
    for (const control of group || [target]) edited.add(control);
    press("");
  });
  tool.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("[data-press], [data-print]");
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    if (button.dataset.press === undefined) print();
    else press(button.dataset.press);
  });
  tool.addEventListener("submit", (event) => event.preventDefault());
  onRulings(() => press(""));

  send({ fields: location.search ? joined(new URLSearchParams(location.search)) : built.fields, opening: true });
  return { press };
}

/** @param {Record<string, string>} query */
function showInAddress(query) {
  const address = new URL(location.href);
  address.search = new URLSearchParams(query).toString().replaceAll("%2C", ",");
  try {
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  } catch {} // Safari throws when a held key changes the address too often, and the tool must go on
}
