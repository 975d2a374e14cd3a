// The players' window. It gets only the HTML of the engine's projection, from a tracker in the same browser.
import { storageKey } from "./live/site.js";

const view = document.querySelector("[data-players-view]");
if (view) {
  const tracker = new BroadcastChannel(storageKey("players"));
  tracker.onmessage = ({ data }) => {
    if (data.html) view.innerHTML = data.html;
    else if (!data.watching) tracker.postMessage({ watching: true }); // a tracker has just opened
  };
  tracker.postMessage({ watching: true });
}
