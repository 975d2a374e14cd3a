// The worker that runs the engine. Its name lists the runtime's files; see publish/theme/head-first.html.
import { boot } from "./boot.js";
import { download } from "./download.js";
import { keepSnapshot, restored } from "./snapshot.js";

const { runtime, cached, snapshotOnly } = JSON.parse(self.name);

/** @param {unknown} fault */
function fail(fault) {
  console.warn(fault);
  postMessage({ failed: true });
}

/** @returns {Promise<(tool: string, question: string) => string>} */
async function start() {
  postMessage({ progress: 0 }); // the page waits for this before it lays itself out
  const downloading = download(runtime, cached ? undefined : (progress) => postMessage({ progress }));
  const [kept, parts] = await Promise.all([restored(runtime, downloading), downloading]);
  const { door } = kept ?? (await boot(parts));
  postMessage({ running: true });
  if (!kept && isSecureContext) setTimeout(snapshotElsewhere, 500);
  return door.answer;
}

/** A worker of its own makes the snapshot, so that it delays no answer and holds nothing of a reader's. */
function snapshotElsewhere() {
  const name = JSON.stringify({ runtime, snapshotOnly: true });
  new Worker(import.meta.url, { type: "module", name }).onerror = (event) => event.preventDefault();
}

if (snapshotOnly) {
  // Storage may be full or blocked. The next visit then starts as this one did.
  const keep = (/** @type {Lock | null} */ onlyMaker) => onlyMaker && keepSnapshot(runtime, () => download(runtime));
  navigator.locks
    .request(import.meta.url, { ifAvailable: true }, keep)
    .catch(console.warn)
    .finally(close);
} else {
  const started = start().catch(fail);
  self.onmessage = ({ data }) =>
    started.then((answer) => answer && postMessage({ reply: answer(data.tool, data.question) })).catch(fail);
}
