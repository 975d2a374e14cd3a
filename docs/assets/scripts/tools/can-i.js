// The list of arguments, which is searched without Python, and the checker that each of them opens in.
import { engine } from "../live/engine.js";
import { drive } from "../live/form.js";
import { onRulings, tableRulings } from "../live/site.js";
import { joined, morph } from "../live/view.js";

/** @param {string} selector */
const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];
const [list] = all("#argument-list");
const [checker] = all('[data-panel="check"]');
const finder = /** @type {HTMLInputElement} */ (document.getElementById("find"));

/** @param {string} text */
const words = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
/** So that "parries" finds "parry", and "dodging" "dodge". @param {string} word */
const stem = (word) => word.replace(/(?<=.{3})(ies|ied|ying|ing|ed|es|[sey])$/, "");

function search() {
  const wanted = words(finder.value).map(stem);
  const cards = all(".argument");
  for (const card of cards) {
    const text = words(`${card.closest(".topic")?.firstElementChild?.textContent} ${card.textContent}`);
    card.hidden = !wanted.every((start) => text.some((word) => word.startsWith(start)));
  }
  for (const topic of all(".topic")) topic.hidden = !topic.querySelector(".argument:not([hidden])");
  const found = cards.filter((card) => !card.hidden).length;
  const none = "None of them matches. Try fewer words, or describe the moment.";
  all("#found")[0].textContent = !wanted.length ? "" : found ? `${found} of ${cards.length}` : none;
}

function showTab() {
  const checking = location.hash === "#check" || (location.search && location.hash !== "#arguments");
  const tab = checking ? "check" : "arguments";
  for (const button of all("[data-tab]")) button.ariaPressed = String(button.dataset.tab === tab);
  for (const panel of all("[data-panel]")) panel.hidden = panel.dataset.panel !== tab;
  checker.classList.remove("waiting");
}

// Until Python has caught up with the address, the checker holds the answer to some other question.
checker.ariaBusy = String(Boolean(location.search));
let answered = false;
let followedEarly = false;
const { press } = drive(all('[data-tool="can-i"]')[0], {
  onReply() {
    checker.ariaBusy = String(!answered && followedEarly);
    answered = true;
  },
});

function followAddress() {
  showTab();
  checker.ariaBusy = "true";
  followedEarly = !answered;
  press(`open:${JSON.stringify(joined(new URLSearchParams(location.search)))}`);
}

/** The page was built with the site's own rulings. A table with others has the list answered again. */
async function followRulings() {
  const reply = await engine.ask("can-i", {
    press: "arguments",
    data: { topics: JSON.parse(list.dataset.topics ?? "") },
  });
  if (reply.html) morph(list, reply.html);
  list.ariaBusy = String(!reply.html);
  search();
}

finder.addEventListener("input", search);
for (const button of all("[data-tab]")) {
  button.addEventListener("click", () => {
    history.replaceState(history.state, "", `#${button.dataset.tab}`);
    showTab();
  });
}
list.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest(".argument-question");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.replaceState(history.state, "", "#arguments");
  history.pushState(null, "", link.href);
  followAddress();
  all('[data-tab="check"]')[0].focus({ preventScroll: true });
  all(".can-i")[0].scrollIntoView();
});
checker.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-to-options]")) all("#options")[0].scrollIntoView();
});
addEventListener("popstate", followAddress);
onRulings(followRulings);

showTab();
search();
if (Object.keys(tableRulings()).length) {
  list.ariaBusy = "true";
  followRulings();
}
