// The service worker. publish/offline.py puts SITE in front of it, so that any change to the site is a new version.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const name = `${new URL(scope).pathname}offline`;
const pages = new BroadcastChannel(name);

const sizes = new Map(SITE.files.map(({ url, size }) => [new URL(url, scope).href, size]));
const total = SITE.files.reduce((sum, { size }) => sum + size, 0);
let kept = 0;

/** @type {import("workbox-core").WorkboxPlugin} */
const progress = {
  async handlerDidComplete({ event, request }) {
    if (event.type !== "install") return;
    kept += sizes.get(request.url) ?? 0;
    pages.postMessage({ progress: kept / total });
  },
};

// Each file is kept under its own hash: an update fetches only what changed, and is used only once it is all there.
const precache = new PrecacheController({ cacheName: name, plugins: [progress] });
precache.precache(SITE.files);
const fromCache = new PrecacheRoute(precache, {
  cleanURLs: false,
  // No query matters, not even an empty one, which Workbox's own option would leave in.
  urlManipulation: ({ url }) => [new URL(url.origin + url.pathname.replace(/\/$/, "/index.html"))],
});

if (SITE.authoring) {
  // An author must see each edit, so the copy serves only once the server has gone.
  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", () => pages.postMessage({ authoring: true }));
  registerRoute(fromCache.match, (options) => fetch(options.request).catch(() => fromCache.handler.handle(options)));
} else {
  registerRoute(fromCache);
}

// What a server does for a folder's address without its last slash.
registerRoute(
  ({ url }) => sizes.has(`${url.origin}${url.pathname}/index.html`),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", ({ data }) => data === "update" && worker.skipWaiting());
