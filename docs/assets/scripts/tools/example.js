// Steps through a worked example. Every step is on the page already, so this never waits for Python.
import { drive } from "../live/form.js";

const tool = /** @type {HTMLElement} */ (document.querySelector('[data-tool="example"]'));
const spoken = Object.assign(document.createElement("div"), { className: "visually-hidden", ariaLive: "polite" });
tool.append(spoken);

const inAddress = () => Number(location.hash.match(/^#step-(\d+)$/)?.[1] ?? 0);
let at = inAddress();

/** Marks the current step, which each of the engine's answers forgets. @returns {Element} */
function mark() {
  const frames = [...tool.querySelectorAll(".frame")];
  at = Math.max(0, Math.min(at, frames.length - 1));
  for (const [place, frame] of frames.entries()) frame.classList.toggle("current", place === at);
  tool.querySelector("#back")?.setAttribute("aria-disabled", String(at === 0));
  tool.querySelector("#next")?.setAttribute("aria-disabled", String(at === frames.length - 1));
  tool.querySelector("[data-at]")?.replaceChildren(String(at));
  return frames[at];
}

/** @param {number} step */
function go(step) {
  at = step;
  const frame = mark();
  history.replaceState(history.state, "", `#step-${at}`);
  spoken.textContent = frame.querySelector("[data-told]")?.textContent?.replaceAll("why?", "") ?? "";
  tool.querySelector("[data-stage]")?.scrollIntoView({ block: "nearest" });
}

tool.addEventListener("click", (event) => {
  const control = event.target instanceof Element && event.target.closest("[data-go], [data-by]");
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  go(control.dataset.go ? Number(control.dataset.go) : at + Number(control.dataset.by));
  if (control.dataset.go) document.getElementById("next")?.focus({ preventScroll: true });
});
document.addEventListener("keydown", (event) => {
  const by = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
  const busy = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (by && !busy && !(event.altKey || event.metaKey || event.ctrlKey || event.shiftKey)) go(at + by);
});
addEventListener("hashchange", () => location.hash.startsWith("#step-") && go(inAddress()));

mark();
drive(tool, { onReply: mark });
