// The odds page: the form on the page's own engine, and duels and encounters on a second one.
import { drive } from "../live/form.js";
import { storageKey } from "../live/site.js";
import { Work } from "../odds/work.js";

const tool = /** @type {HTMLElement} */ (document.querySelector('[data-tool="odds"]'));
const linkedFight = () => new URLSearchParams(location.hash.slice(1)).get("fight");

function savedParties() {
  try {
    return localStorage.getItem(storageKey("parties"));
  } catch {
    return null; // storage is blocked
  }
}

let fight = linkedFight();
const work = new Work(tool);
tool.dataset.opening = JSON.stringify({ fields: {}, data: { fight, parties: savedParties() } });

drive(tool, {
  onReply({ data }) {
    if (!data) return;
    if (fight && !data.fight) history.replaceState(history.state, "", location.pathname + location.search);
    fight = data.fight;
    work.take(data.job);
  },
});

addEventListener("hashchange", () => {
  if (linkedFight() && linkedFight() !== fight) location.reload();
});
