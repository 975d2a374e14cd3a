// A table's rulings in an address: ?set=dodge-must-move:no,riposte-tie-parries:yes. Defaults are left out.

/** @typedef {Record<string, boolean>} Rulings */

/** @param {string} id @param {boolean} answer */
export const spelt = (id, answer) => `${id}:${answer ? "yes" : "no"}`;

/** @param {Rulings} changes */
export function linkTo(changes) {
  const set = Object.entries(changes).map(([id, answer]) => spelt(id, answer));
  return `${location.origin}${location.pathname}?set=${set.join(",") || "defaults"}`;
}

/** What the address offers, and the parts of it that name no switch of this site.
 * @param {Rulings} defaults
 * @returns {{rulings: Rulings, unknown: string[]} | undefined} */
export function offered(defaults) {
  const set = new URLSearchParams(location.search).get("set");
  if (set === null) return undefined;
  const rulings = { ...defaults };
  const unknown = [];
  for (const part of set.toLowerCase().split(",")) {
    const [, id = "", word] = part.trim().match(/^([\w-]+):(yes|no)$/) ?? [];
    if (Object.hasOwn(defaults, id)) rulings[id] = word === "yes";
    else if (part !== "defaults") unknown.push(part);
  }
  return { rulings, unknown };
}
