/**
 * Keeps one release, whole, and serves its pages and files from the cache. A page that opens gets
 * the newest release that is whole, even while its worker waits. That worker takes over, and clears
 * the other releases away, only once no page is open: so an update never interrupts a game.
 * The server puts RELEASE in front of this file.
 */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `lucie ${scope} `;
const CACHE = `${PREFIX}${RELEASE.hash} ${RELEASE.edition}`;
/** A cache with one entry: the name of the newest release's. */
const NEWEST = `lucie-newest ${scope}`;
/** Few enough to leave the player's own requests a connection. */
const FETCHES_AT_ONCE = 3;
/** Only the first release's worker sends a message, to hand over while its pages are open. */
let afterFirstRelease = false;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("message", () => {
  afterFirstRelease = true;
  worker.skipWaiting();
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope) && !url.startsWith(`${scope}api/`)) {
    event.respondWith(answer(event.request));
  }
});

async function keepRelease() {
  const cache = await caches.open(CACHE);
  const paths = RELEASE.urls.values();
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
  await (await caches.open(NEWEST)).put("newest", new Response(CACHE));
}

async function dropOtherReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
  if (afterFirstRelease) (await worker.clients.matchAll({ type: "window" })).forEach(loadAgain);
}

/** To go to the same address with a fragment would load nothing. @param {WindowClient} page */
function loadAgain(page) {
  const url = new URL(page.url);
  if (url.hash) url.searchParams.set("release", RELEASE.hash);
  page.navigate(url).catch(() => {});
}

/** A file's address names its release, so any cache may answer for it. @param {Request} request */
async function answer(request) {
  const isFile = request.url.startsWith(`${scope}static/`);
  const newest = isFile ? undefined : await caches.match("newest", { cacheName: NEWEST });
  const options = { cacheName: await newest?.text(), ignoreVary: true };
  return (await caches.match(new URL(request.url).pathname, options)) ?? fetch(request);
}
