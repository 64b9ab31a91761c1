// Keeps one whole release for playing offline. `scripts/build-web` fills in the first two values.
//
// A release's files are in a folder named by their hash, and only index.html says which is current.
// So a page can never mix two releases.

const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `touchline ${scope} `;

async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the site is part way through an update");
  const cache = await caches.open(FAMILY + RELEASE);
  const policy = (/** @type {string} */ file) => (file.startsWith(RELEASE) ? "force-cache" : "no-cache");
  await cache.addAll(FILES.map((file) => new Request(file, { cache: policy(file) })));
  await cache.put(scope, page);
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + RELEASE);
  // The last one stays, for a page that is still loading from it.
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = (origin + pathname).replace(/index\.html$/, "");
  const current = await caches.match(address, { cacheName: FAMILY + RELEASE, ignoreVary: true });
  return current ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
