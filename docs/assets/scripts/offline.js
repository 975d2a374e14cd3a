// The offline control: keeping the site, installing it, and taking an update when the reader chooses.
import { root, storageKey } from "./live/site.js";

const WORDS = {
  none: "",
  saving: "Saving for offline use…",
  failed: "The offline copy did not finish downloading.",
  ready: "Ready to use offline.",
  update: "A new version is ready.",
};

/** @param {HTMLElement} control */
async function manage(control) {
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (control.querySelector(selector));
  const [keepButton, updateButton, installButton] = ["keep", "update", "install"].map((job) => part(`[data-${job}]`));
  const bar = /** @type {HTMLProgressElement} */ (part("progress"));
  const authoring = Boolean(document.querySelector("meta[name=authoring]"));
  const workers = navigator.serviceWorker;

  /** @param {keyof typeof WORDS} state */
  function say(state) {
    part("[role=status]").textContent = WORDS[state];
    control.dataset.state = state;
    bar.hidden = state !== "saving";
    keepButton.hidden = state !== "none" && state !== "failed";
    updateButton.hidden = state !== "update";
    if (state === "ready" || state === "update") document.documentElement.dataset.offline = "ready";
  }

  /** @param {ServiceWorkerRegistration} registration */
  function follow(registration) {
    function look() {
      const { installing, waiting, active } = registration;
      for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = look;
      if (active?.state === "activated") say(waiting && !authoring ? "update" : "ready");
      else say(installing || waiting || active ? "saving" : "failed");
    }
    registration.onupdatefound = look;
    look();
    updateButton.onclick = () => {
      // Only the tab that asked is reloaded: another may be in the middle of a fight.
      workers.oncontrollerchange = () => location.reload();
      registration.waiting?.postMessage("update");
    };
  }

  function keep() {
    if (!keepButton.hidden) say("saving");
    navigator.storage?.persist?.();
    workers.register(`${root}offline.js`).then(follow, () => control.dataset.state === "saving" && say("failed"));
  }

  new BroadcastChannel(storageKey("offline")).onmessage = ({ data }) => {
    if (data.progress) bar.value = data.progress;
    if (data.authoring && !authoring) location.reload(); // this page came from a build once served at this address
  };
  keepButton.onclick = keep;
  addEventListener("engine-ready", keep);
  addEventListener("online", () => control.dataset.state === "failed" && keep());
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    installButton.hidden = false;
    installButton.onclick = () => {
      installButton.hidden = true;
      keep();
      /** @type {Event & {prompt(): void}} */ (offer).prompt();
    };
  });

  const registration = await workers.getRegistration(root);
  // The nearest registration may be that of another site, further up the same origin.
  if (registration?.scope === location.origin + root) follow(registration);
  control.hidden = false;
}

const control = document.querySelector("[data-offline-control]");
// Browsers offer no service workers over plain HTTP, and refuse them where storage is blocked.
if (control instanceof HTMLElement && navigator.serviceWorker) manage(control).catch(() => {});
