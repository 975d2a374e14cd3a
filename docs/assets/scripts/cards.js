// Shows a rule or a term in place. The cards are built with the site, so reading one never waits for Python.
import { root, tableRulings } from "./live/site.js";
import { showAnswers } from "./table/switches.js";

/** @typedef {Record<"rule" | "term" | "tip", Record<string, string | undefined>>} Cards */

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const dialog = /** @type {HTMLDialogElement} */ (find("[data-card-dialog]"));
const [body, back, tip] = ["[data-card]", "[data-card-back]", "#term-tip"].map(find);

/** @type {Promise<Cards | undefined> | undefined} */
let loading;
/** The cards opened one from another, with the one that is showing last.
 * @type {string[]} */
let trail = [];
/** @type {Record<string, boolean>} */
let rulings = {};
/** @type {HTMLAnchorElement | undefined} */
let tipped;

function cards() {
  loading ??= fetch(`${root}rules/cards.json`)
    .then((response) => response.json())
    .catch(() => {
      loading = undefined;
    });
  return loading;
}

/** @param {Event} event */
const linkIn = ({ target }) =>
  /** @type {HTMLAnchorElement | null} */ (
    target instanceof Element ? target.closest("a:is([data-rule], [data-term])") : null
  );

function draw() {
  body.innerHTML = (trail.at(-1) ?? "").replaceAll('href="../../', `href="${root}`);
  showAnswers(body, rulings);
  back.hidden = trail.length < 2;
  dialog.scrollTop = 0;
  if (dialog.open) body.focus({ preventScroll: true });
  else dialog.showModal();
}

/** @param {HTMLAnchorElement} link */
async function open(link) {
  if (!dialog.open) {
    trail = [];
    // A fight may be played under other answers than the table's.
    rulings = {
      ...tableRulings(),
      ...JSON.parse(link.closest("[data-rulings]")?.getAttribute("data-rulings") ?? "{}"),
    };
  }
  const { rule, term = "" } = link.dataset;
  const all = await cards();
  const card = rule ? all?.rule[rule] : all?.term[term];
  if (!card) return location.assign(link.href);
  hideTip();
  if (card !== trail.at(-1)) trail.push(card);
  draw();
}

function hideTip() {
  tipped?.removeAttribute("aria-describedby");
  tipped = undefined;
  tip.hidden = true;
}

/** Also fetches the cards at the first sign that one is wanted.
 * @param {Event} event */
async function point(event) {
  const link = linkIn(event);
  if (event.target === tip || (link && link === tipped)) return;
  hideTip();
  if (!link) return;
  tipped = link;
  const words = (await cards())?.tip[link.dataset.term ?? ""];
  const touched = event instanceof PointerEvent ? event.pointerType === "touch" : !link.matches(":focus-visible");
  if (!words || touched || tipped !== link || dialog.open) return;
  tip.textContent = words;
  tip.hidden = false;
  link.setAttribute("aria-describedby", tip.id);
  const { left, bottom } = link.getBoundingClientRect();
  tip.style.left = `${Math.max(8, Math.min(left, document.documentElement.clientWidth - tip.offsetWidth - 8))}px`;
  tip.style.top = `${bottom + scrollY}px`;
}

document.addEventListener("pointerover", point);
document.addEventListener("focusin", point);
document.addEventListener("keydown", ({ key }) => key === "Escape" && hideTip());
document.addEventListener("click", (event) => {
  const link = linkIn(event);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  open(link);
});

// While a card is open, no key reaches the shortcuts of the tool behind it.
dialog.addEventListener("keydown", (event) => event.stopPropagation());
dialog.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target === back) {
    trail.pop();
    draw();
  } else if (target === dialog || (target.closest("[data-card-close], a") && !linkIn(event))) dialog.close();
});
