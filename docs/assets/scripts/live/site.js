// Where the site is, and what it keeps in the browser. Several sites may share one origin, and so one storage.

/** The site's path, such as "/wfrp/". Every bundled script is two folders below it. */
export const root = new URL("../../", import.meta.url).pathname;

/** @param {string} name */
export const storageKey = (name) => root + name;

/** The table's switches. Storage that is blocked or damaged reads as none set.
 * @returns {Record<string, boolean>} */
export function tableRulings() {
  try {
    const stored = JSON.parse(localStorage.getItem(storageKey("rulings")) ?? "{}");
    return Object.fromEntries(Object.entries(stored).filter(([, answer]) => typeof answer === "boolean"));
  } catch {
    return {};
  }
}

/** @param {() => void} listener Called when the switches change, in this tab or another. */
export function onRulings(listener) {
  window.addEventListener("rulings", listener);
  window.addEventListener("storage", ({ key }) => (key === null || key === storageKey("rulings")) && listener());
  window.addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
