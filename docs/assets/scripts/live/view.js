// Puts the engine's HTML on the page, and reads a tool's controls.
import { Idiomorph } from "idiomorph";

/** @typedef {(control: Element) => boolean} Keep */

/** @type {Keep} */
const beingTyped = (control) =>
  control === document.activeElement && control.matches("textarea, input:not([type=checkbox], [type=radio])");

/** Makes `element`'s children match `html`. Focus stays, and so does a fold that the reader opened or shut.
 * @param {Element} element @param {string} html @param {Keep} keep Whose value to leave as the reader has it. */
export function morph(element, html, keep = beingTyped) {
  /** @type {import("idiomorph").ConfigCallbacks} */
  const callbacks = {
    // A subtree that reads the same needs no walk, unless a control in it may hold something else than its markup says.
    beforeNodeMorphed: (old, fresh) =>
      !(old.isEqualNode(fresh) && !old.matches?.(CONTROLS) && !old.querySelector?.(CONTROLS)) &&
      !(old.matches?.("select, textarea") && old.id === /** @type {Element} */ (fresh).id && keep(old)),
    beforeAttributeUpdated: (name, old) =>
      name === "open" ? !folded.has(old) : !((name === "value" || name === "checked") && keep(old)),
  };
  Idiomorph.morph(element, html, { morphStyle: "innerHTML", callbacks });
}

const CONTROLS = "input, select, textarea, option";

/** @type {WeakSet<Element>} */
const folded = new WeakSet();
addEventListener("click", ({ target }) => {
  const fold = target instanceof Element && target.closest("summary")?.parentElement;
  if (fold) folded.add(fold);
});

/** @param {Element} tool @param {string} message Empty to clear it. */
export function notify(tool, message) {
  const notice = tool.querySelector("[data-notice]");
  if (notice && notice.textContent !== message) notice.textContent = message;
}

/** @param {Element} tool @param {import("./engine.js").Reply} reply @param {Keep} [keep] */
export function show(tool, reply, keep) {
  const view = tool.querySelector("[data-view]");
  if (view && reply.html) morph(view, reply.html, keep);
  notify(tool, reply.error);
  if (!document.documentElement.dataset.engine) {
    document.documentElement.dataset.engine = "ready";
    performance.mark("first answer");
    dispatchEvent(new Event("engine-ready"));
  }
}

/** The values of the named controls in `element`. Those that share a name are joined with commas.
 * @param {Element} element @returns {Record<string, string>} */
export function fieldsOf(element) {
  const controls = /** @type {NodeListOf<HTMLInputElement>} */ (
    element.querySelectorAll(":is(input, select, textarea)[name]:not([type=file], :disabled)")
  );
  const set = [...controls].filter(({ type, checked }) => checked || (type !== "checkbox" && type !== "radio"));
  return joined(set.map(({ name, value }) => [name, value]));
}

/** @param {Iterable<[string, string]>} pairs @returns {Record<string, string>} */
export function joined(pairs) {
  const fields = new Map();
  for (const [name, value] of pairs) fields.set(name, fields.has(name) ? `${fields.get(name)},${value}` : value);
  return Object.fromEntries(fields);
}
