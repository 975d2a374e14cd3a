// The rulings page: setting, sharing and undoing the table's switches.
import { onRulings, storageKey, tableRulings } from "./live/site.js";
import { linkTo, offered, spelt } from "./table/rulings-link.js";
import { showAnswers } from "./table/switches.js";

/** @typedef {import("./table/rulings-link.js").Rulings} Rulings */

/** @param {HTMLElement} board */
function start(board) {
  /** @param {string} name */
  const part = (name) => /** @type {HTMLElement} */ (board.querySelector(`[data-${name}]`));
  const undo = /** @type {HTMLButtonElement} */ (part("do=undo"));
  const link = /** @type {HTMLInputElement} */ (part("link").querySelector("input"));
  const radios = [.../** @type {NodeListOf<HTMLInputElement>} */ (board.querySelectorAll("[type=radio]"))];
  const defaults = Object.fromEntries(radios.filter((r) => r.defaultChecked).map((r) => [r.name, r.value === "yes"]));
  /** @type {Rulings[]} */
  const past = [];
  let offer = offered(defaults);
  let mine = tableRulings();

  /** @param {Rulings} rulings */
  const changesIn = (rulings) =>
    Object.fromEntries(Object.entries(rulings).filter(([id, answer]) => defaults[id] === !answer));

  function draw() {
    const now = { ...defaults, ...mine };
    for (const radio of radios) radio.checked = now[radio.name] === (radio.value === "yes");
    showAnswers(document, now);
    part("changed").textContent = String(Object.keys(changesIn(now)).length);
    link.value = linkTo(changesIn(now));
    undo.disabled = past.length === 0;
    part("offer").hidden = !offer;
    if (!offer) return;
    const differing = Object.entries(offer.rulings).flatMap(([id, to]) => (now[id] === to ? [] : [spelt(id, to)]));
    for (const line of /** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll("[data-offered]"))) {
      line.hidden = !differing.includes(line.dataset.offered ?? "");
    }
    part("offer-differs").hidden = part("do=accept").hidden = differing.length === 0;
    part("offer-same").hidden = differing.length > 0 || offer.unknown.length > 0;
    part("offer-unknown").hidden = offer.unknown.length === 0;
    part("offer-unknown").children[0].textContent = offer.unknown.join(", ").slice(0, 200);
  }

  /** @param {Rulings} rulings @param {string} said */
  function keep(rulings, said) {
    mine = changesIn(rulings);
    part("said").textContent = said;
    try {
      localStorage.setItem(storageKey("rulings"), JSON.stringify(mine));
      part("unsaved").hidden = true;
      dispatchEvent(new Event("rulings"));
    } catch {
      part("unsaved").hidden = false;
      draw();
    }
  }

  /** @param {Rulings} rulings */
  function change(rulings, said = "") {
    past.push(mine);
    keep(rulings, said);
  }

  function closeOffer() {
    offer = undefined;
    history.replaceState(null, "", location.pathname + location.hash);
    draw();
    part("do=share").focus();
  }

  /** @type {Record<string, () => unknown>} */
  const presses = {
    accept() {
      change(offer?.rulings ?? mine, "You now use the link's rulings.");
      closeOffer();
    },
    decline: closeOffer,
    reset: () => change({}, "Reset."),
    undo() {
      if (past.length === 1) part("do=reset").focus(); // the button is about to be disabled
      keep(past.pop() ?? mine, "Undone.");
    },
    async share() {
      part("link").hidden = false;
      link.select();
      try {
        await navigator.clipboard.writeText(link.value);
        part("said").textContent = "Link copied.";
      } catch {
        part("said").textContent = "Copy the link below.";
      }
    },
  };

  board.addEventListener("submit", (event) => event.preventDefault());
  board.addEventListener("click", ({ target }) => presses[/** @type {HTMLElement} */ (target).dataset.do ?? ""]?.());
  for (const radio of radios) {
    radio.addEventListener("change", () => change({ ...mine, [radio.name]: radio.value === "yes" }));
  }
  onRulings(() => {
    mine = tableRulings();
    draw();
  });
  draw();
  if (offer) part("offer").focus();
}

const board = document.querySelector("[data-switchboard]");
if (board instanceof HTMLElement) start(board);
