// Where the focus and the ladder's scroll go after the view has changed.

let opener = "";
let current = "";

/** @param {HTMLElement} tool @param {Element | null} before The element that had the focus.
 * @param {string} sheetBefore @param {{sheet: string, focus?: string}} now */
export function settle(tool, before, sheetBefore, { sheet, focus }) {
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement | null} */ (tool.querySelector(selector));
  if (sheet && !sheetBefore) opener = before?.getAttribute("data-press") ?? "";
  const lost =
    before !== document.body &&
    !(document.activeElement?.checkVisibility() && document.activeElement !== document.body);
  if (focus) find(`#${focus}`)?.focus();
  else if (sheet && (sheet !== sheetBefore || lost)) find("#sheet-title")?.focus({ preventScroll: true });
  else if (lost) {
    const back = sheetBefore ? find(`[data-press="${CSS.escape(opener)}"]`) : null;
    (back ?? find("#prompt"))?.focus({ preventScroll: true });
  }
  if (sheet !== sheetBefore && find(".setting-up")) scrollTo(0, 0);
  followTurn(tool);
}

/** Scrolls only when the turn or the ladder's height changes, so that the GM can look up and down the ladder in between.
 * @param {HTMLElement} tool */
export function followTurn(tool) {
  const [ladder, rung] = ["#ladder", ".rung:is(.now, .next)"].map((selector) => tool.querySelector(selector));
  if (!(ladder && rung instanceof HTMLElement) || !ladder.clientHeight) return;
  const turn = `${rung.id} ${ladder.clientHeight}`;
  if (turn === current) return;
  current = turn;
  scrollTo(0, 0);
  ladder.scrollTop = rung.offsetTop - (ladder.clientHeight > 400 ? ladder.clientHeight / 4 : 0);
}
