/** Serves one whole version of the site from a cache. Saves are in IndexedDB, which this never touches. */

const worker = /** @type {any} */ (self);
const PREFIX = `foreboding ${worker.registration.scope} `;
const CACHE = PREFIX + SITE_HASH;

async function fill() {
  const cache = await caches.open(CACHE);
  // The page is the only file whose name doesn't say its version.
  await cache.addAll(
    SITE_FILES.map((url) => new Request(url, { cache: url.endsWith(".bin") ? "default" : "reload" })),
  );
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (
    (await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ?? fetch(request)
  );
}

self.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(fill()));
self.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(answer(event.request)));
self.addEventListener("message", () => worker.skipWaiting());
