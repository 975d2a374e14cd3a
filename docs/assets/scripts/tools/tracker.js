// The fight tracker's glue: taps go to the engine, its view is morphed in, and what it changed is stored.
import { engine } from "../live/engine.js";
import { root, storageKey } from "../live/site.js";
import { fieldsOf, morph, notify, show } from "../live/view.js";
import { download, pick } from "../tracker/files.js";
import { followTurn, settle } from "../tracker/focus.js";
import { Keeper } from "../tracker/keeper.js";
import { listenForKeys } from "../tracker/keys.js";
import { emptyBin, entries, setBinned } from "../tracker/store.js";

const tool = /** @type {HTMLElement} */ (document.querySelector("[data-tool=tracker]"));
const view = /** @type {HTMLElement} */ (tool.querySelector("[data-view]"));
const keeper = new Keeper();
const players = new BroadcastChannel(storageKey("players"));
const DOUBLE_TAP_MS = 350;

/** Controls that hold something which the engine has yet to use, each with when it was last changed.
 * @type {WeakMap<Element, number>} */
const typed = new WeakMap();
let changes = 0;
let queue = Promise.resolve();
let waiting = 0;
let sheet = "";
let watched = false;
let lastTap = 0;
/** A new worker knows nothing of the fight, and must be told before any tap that is still waiting. */
let forgotten = false;

/** One job at a time, so that each starts from the view that the last one left. @param {() => Promise<void>} job */
function enqueue(job) {
  tool.ariaBusy = String(++waiting > 0);
  queue = queue
    .then(job)
    .catch(() => warn("This browser’s storage is blocked or damaged."))
    .then(() => {
      tool.ariaBusy = String(--waiting > 0);
    });
}

/** @param {string} press @param {object} [data] */
function send(press, data) {
  const [fields, sent] = [fieldsOf(view), changes];
  // The next die may be keyed in before the answer comes, and must not run on from this one.
  const die = /^(choose|allow):/.test(press)
    ? /** @type {HTMLInputElement | null} */ (view.querySelector("#die"))
    : null;
  if (die) die.value = "";
  enqueue(async () => {
    const reply = await ask({ press, fields, data }, sent);
    if (die && !die.value && !reply.data?.used.includes("die")) die.value = fields.die ?? "";
  });
}

/** @param {{press?: string, fields?: Record<string, string>, data?: object}} question */
async function ask(question, sent = changes) {
  if (forgotten) await resend();
  const data = { parties: storedParties(), players: watched, origin: location.origin, ...question.data };
  const reply = await engine.ask("tracker", { ...question, data });
  const [news, focused] = [reply.data, document.activeElement];
  for (const control of view.querySelectorAll("[name]")) {
    if (news?.used.includes(control.getAttribute("name")) && (typed.get(control) ?? 0) <= sent) typed.delete(control);
  }
  if (news?.save) keeper.save(news.save, news.sheet ? undefined : reply.html, news.fresh);
  show(tool, reply, (control) => typed.has(control));
  if (!news) return reply;
  settle(tool, focused, sheet, news);
  sheet = news.sheet;
  if (news.players) players.postMessage({ html: news.players });
  if (news.download) download(news.download);
  if (news.go) await keeper.settled().then(() => location.assign(news.go));
  if (news.parties) storeParties(news.parties);
  return reply;
}

function storedParties() {
  try {
    return localStorage.getItem(storageKey("parties"));
  } catch {
    return null;
  }
}

/** @param {string} parties */
function storeParties(parties) {
  try {
    localStorage.setItem(storageKey("parties"), parties);
  } catch {
    notify(tool, "The party was not saved: this browser’s storage is full or blocked. Export the fight to keep it.");
  }
}

/** Gives the engine the fight that is held here. @param {string} [link] To open in its place, if it can be read. */
async function resend(link) {
  const { fight } = keeper;
  forgotten = false;
  await ask({ data: { stored: fight ? { head: fight.head, moves: fight.moves } : null, link } });
}

/** @param {string | null} [id] */
async function open(id) {
  await keeper.open(id);
  await resend();
}

async function showShelf() {
  await keeper.settled();
  const shelf = (await entries().catch(() => [])).map(({ id, head, updated, binned = false }) => {
    const when = new Date(updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    return { id, title: head?.title ?? "", round: head?.round ?? 0, when, binned, open: id === keeper.fight?.id };
  });
  await ask({ press: "sheet:fights", data: { shelf } });
}

const warning = /** @type {HTMLElement} */ (document.querySelector("[data-storage-warning]"));
/** @param {string} text */
function warn(text) {
  warning.hidden = false;
  /** @type {Element} */ (warning.firstElementChild).textContent = text;
}

/** What only the page can do. @type {Record<string, (id: string) => void>} */
const errands = {
  shelf: () => enqueue(showShelf),
  fresh: () => enqueue(() => open(null)),
  open: (id) => enqueue(() => open(id)),
  bin: (id) => enqueue(() => setBinned(id, true).then(showShelf)),
  restore: (id) => enqueue(() => setBinned(id, false).then(showShelf)),
  purge: () => enqueue(() => emptyBin().then(showShelf)),
  pick: () => pick((file) => send("", { file })),
  print: () => print(),
  players: () => window.open(`${root}tools/players/`, "players"),
  copy() {
    const link = /** @type {HTMLInputElement} */ (view.querySelector("#link"));
    link.select();
    navigator.clipboard?.writeText(link.value).catch(() => notify(tool, "Copy the selected link by hand."));
  },
};

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("[data-press], [data-do]");
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  const { press, do: errand = "", id = "" } = button.dataset;
  const doubled = event.detail > 1 && event.timeStamp - lastTap < DOUBLE_TAP_MS && press?.startsWith("choose:");
  lastTap = event.timeStamp;
  if (press === undefined) errands[errand]?.(id);
  else if (!doubled && button.ariaDisabled !== "true") send(press);
});
tool.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  typed.set(target, ++changes);
  if (target.matches("[data-input]")) send("");
});
tool.addEventListener(
  "change",
  ({ target }) => target instanceof HTMLElement && target.dataset.change && send(target.dataset.change),
);
tool.addEventListener("submit", (event) => event.preventDefault());
listenForKeys(tool, (control) => typed.has(control));

engine.addEventListener("restart", () => {
  forgotten = true;
  send("");
});
keeper.addEventListener("elsewhere", () =>
  enqueue(async () => ((await keeper.settled()) ? open(keeper.fight?.id) : undefined)),
);
keeper.addEventListener("forked", () =>
  notify(tool, "Another tab changed this fight too. Both are kept, under Saved fights."),
);
keeper.addEventListener("unsaved", () => warn("Not saved: this browser’s storage is full or blocked."));
keeper.addEventListener("saved", () => Object.assign(warning, { hidden: true }));
players.onmessage = ({ data }) => {
  watched ||= Boolean(data.watching);
  if (data.watching) send("");
};
players.postMessage({});

/** The fight in a share link or an example's link, if the address is one. */
const linked = () => /^#fight=(.*)/.exec(location.hash)?.[1];
addEventListener("hashchange", () => linked() !== undefined && send("", { link: linked() }));

enqueue(async () => {
  const link = linked();
  await keeper.open(new URLSearchParams(location.search).get("saved") ?? undefined);
  if (keeper.fight?.html && link === undefined) {
    morph(view, keeper.fight.html);
    followTurn(tool);
  }
  await resend(link);
});
