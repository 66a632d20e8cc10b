/**
 * Keeps one release, whole, and serves its pages and files from that cache alone. A newer release
 * waits until no page of this one is open, so an update never interrupts a game.
 * The server puts RELEASE in front of this file.
 */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `lucie ${worker.registration.scope} `;
const CACHE = `${PREFIX}${RELEASE.hash} ${RELEASE.edition}`;
const KEPT = new Set(RELEASE.urls.map((url) => new URL(url, worker.location.href).pathname));
/** Few enough to leave the player's own requests a connection. */
const FETCHES_AT_ONCE = 3;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (event.request.method === "GET" && KEPT.has(pathname)) {
    event.respondWith(answer(event.request, pathname));
  }
});

async function keepRelease() {
  const cache = await caches.open(CACHE);
  const paths = KEPT.values();
  const keepRest = async () => {
    for (const path of paths) {
      const response = await fetch(path);
      if (!response.ok || response.headers.get("Lucie-Release") !== RELEASE.hash) {
        throw new Error(`${path} is not of release ${RELEASE.hash}.`);
      }
      await cache.put(path, response);
    }
  };
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, keepRest));
}

async function dropOtherReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @param {string} path */
async function answer(request, path) {
  const { waiting } = worker.registration;
  // The only open page is being left anyway: the moment to change over.
  if (waiting && request.mode === "navigate" && (await worker.clients.matchAll()).length < 2) {
    waiting.postMessage("take over");
    return new Response("", { headers: { Refresh: "0" } });
  }
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
