// The service worker, which keeps a copy of the site so that it works offline.
//
// Each build is copied into a cache of its own, with its page last, so a cache that has the page is whole.
// All other files have fingerprints in their names, so any cache that has such a file has the right one.

/** @type {{build: string, sizes: Record<string, number>}} */
const SITE = JSON.parse("FILLED IN BY THE BUILD");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const PAGE = `${FOLDER}index.html`;
const CACHE_PREFIX = `apriori-tracer ${FOLDER} `; // all sites on a host share one list of caches
const PATIENCE_MS = 3000; // with a network that neither answers nor fails

/** The names of this site's caches, the newest first. */
async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX)).reverse();
}

/** The newest copy of a file, and the cache that holds it. @param {string} url */
async function findCopy(url) {
  for (const cacheName of await cacheNames()) {
    const response = await caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true });
    if (response) return { response, cacheName };
  }
  return undefined;
}

/** While a site is being uploaded, a host may give a part of a file, or a page of its own. @param {string} name */
async function fetchWhole(name) {
  const response = await fetch(FOLDER + name, { cache: "no-cache" });
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  const isShort = (await response.clone().blob()).size < SITE.sizes[name];
  if (!response.ok || isPage || isShort) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** A file that an earlier build had too is not fetched again. @param {string} name @param {Cache} cache */
async function copyFile(name, cache) {
  await cache.put(FOLDER + name, (await findCopy(FOLDER + name))?.response ?? (await fetchWhole(name)));
}

async function copyBuild() {
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(SITE.build)) throw new Error(`${PAGE} ≠ ${SITE.build}`);
  const cacheName = CACHE_PREFIX + crypto.randomUUID();
  const cache = await caches.open(cacheName);
  try {
    await Promise.all(Object.keys(SITE.sizes).map((name) => copyFile(name, cache)));
    await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
}

/** The browser activates a new service worker only when no tab uses the old one, so no tab needs the old files. */
async function removeOldBuilds() {
  const names = await cacheNames();
  const newest = await findCopy(PAGE);
  const old = newest ? names.slice(names.indexOf(newest.cacheName) + 1) : [];
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** The host's page, so that a rebuilt site shows at once. Without the host, it is the copy. @param {Request} request */
async function answerPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const copy = await findCopy(PAGE);
  if (!copy) return fresh;
  /** @type {Promise<undefined>} */
  const patience = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), patience]);
  return response && response.status < 500 ? response : copy.response;
}

/** @param {Request} request */
async function answerFile(request) {
  return (await findCopy(request.url))?.response ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(copyBuild()));

// Claiming lets the tab of the first visit go on without the network too.
worker.addEventListener("activate", (event) => event.waitUntil(removeOldBuilds().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  // What lies in a folder below this one is not part of this site.
  if (event.request.method !== "GET" || !url.startsWith(FOLDER) || url.includes("/", FOLDER.length)) return;
  event.respondWith(url === FOLDER || url === PAGE ? answerPage(event.request) : answerFile(event.request));
});
