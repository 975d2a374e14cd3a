// The worker that runs the engine. Its name lists the runtime's files; see publish/runtime.py.
import { boot } from "./boot.js";
import { download } from "./download.js";
import { keepSnapshot, storedSnapshot } from "./snapshot.js";

const { snapshotOnly, ...runtime } = JSON.parse(self.name);

/** @param {unknown} fault */
function fail(fault) {
  console.warn(fault);
  postMessage({ failed: true });
}

/** @returns {Promise<(tool: string, question: string) => string>} */
async function start() {
  const parts = download(runtime, (progress) => postMessage({ progress }));
  const snapshot = await storedSnapshot(runtime);
  const restored = snapshot && (await boot(parts, { _loadSnapshot: snapshot }).catch(console.warn));
  const { answer } = (restored ?? (await boot(parts))).engine;
  postMessage({ running: true });
  if (!restored) setTimeout(snapshotElsewhere, 500);
  return answer;
}

/** A worker of its own makes the snapshot, so that it delays no answer and holds nothing of a reader's. */
function snapshotElsewhere() {
  const name = JSON.stringify({ ...runtime, snapshotOnly: true });
  new Worker(import.meta.url, { type: "module", name }).onerror = (event) => event.preventDefault();
}

if (snapshotOnly) {
  keepSnapshot(runtime, async () => {
    const { engine, pyodide } = await boot(download(runtime), { _makeSnapshot: true });
    engine.warm_up();
    return pyodide.makeMemorySnapshot();
  })
    .catch(() => {}) // storage may be full or blocked: the next visit then starts as this one did
    .finally(close);
} else {
  const started = start();
  started.catch(fail);
  self.onmessage = ({ data }) =>
    started
      .then(
        (answer) => postMessage({ reply: answer(data.tool, data.question) }),
        () => {},
      )
      .catch(fail);
}
