// The progress bar and the retry that views/templates/tool.html puts above a tool.

/** @typedef {{progress?: number, retry?: () => void}} Loading */

/** @type {Map<object, Loading>} */
const loading = new Map();

/** @param {object} engine @param {Loading | undefined} state Undefined once it is running, or ended. */
export function showLoading(engine, state) {
  if (state) loading.set(engine, state);
  else loading.delete(engine);
  const states = [...loading.values()];
  const { progress = 0, retry } = states.find((each) => each.retry) ?? states[0] ?? {};
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".tool-loading"))) {
    const [words, bar, button] = /** @type {[HTMLElement, HTMLProgressElement, HTMLElement]} */ ([...box.children]);
    const message = retry ? "This tool could not load. Check your connection, or reload the page." : "Starting…";
    if (words.textContent !== message) words.textContent = message;
    box.hidden = states.length === 0;
    box.classList.toggle("failed", Boolean(retry));
    bar.value = progress;
    bar.hidden = Boolean(retry);
    button.hidden = !retry;
    button.onclick = retry ?? null;
  }
}
