// Keeps one whole release for offline play.
//
// Every visit asks the network for the page. A page that has changed is served only once all that
// it links to is stored, so a visit never runs a mixture. Nothing here names a release, which is why
// this file needs no build step and a running round is never touched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Projects on GitHub Pages share an origin, and with it their caches.
const CACHE = `tricade ${HOME}`;
/** Milliseconds that a visit waits for a poor connection before it uses the stored release. */
const PATIENCE = 4000;

/** @returns {Promise<Response>} the current page, once its release is stored whole */
async function update() {
  const [cache, page] = await Promise.all([caches.open(CACHE), fetch(HOME, { cache: "no-cache" })]);
  if (!page.ok) throw new Error(`the page answered ${page.status}`);
  const html = await page.clone().text();
  const stored = await (await cache.match(HOME))?.text();
  if (html !== stored) {
    await cache.addAll(linksOf(html));
    await cache.put(HOME, page.clone());
    // The release before stays too: a visit that ran out of patience may still be loading it.
    const kept = [HOME, ...linksOf(html), ...linksOf(stored ?? "")];
    const stale = (await cache.keys()).filter(({ url }) => !kept.includes(url));
    await Promise.all(stale.map((request) => cache.delete(request)));
  }
  return page;
}

/**
 * The page's links, and the wasm that its script loads.
 * @param {string} html
 */
function linksOf(html) {
  const links = html.matchAll(/(?:<link\b[^>]*\bhref=|module_or_path:\s*)["'`]?([^"'`\s>]+)/g);
  return [...new Set(Array.from(links, (link) => new URL(link[1], HOME).href))];
}

/** @param {FetchEvent} event */
async function visit(event) {
  const fresh = update();
  event.waitUntil(fresh.catch(() => {}));
  const stored = await caches.match(HOME, { cacheName: CACHE });
  if (!stored) return fresh.catch(() => fetch(event.request));
  /** @type {Promise<Response>} */
  const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE, stored));
  return Promise.race([fresh.catch(() => stored), timeUp]);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(update().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (url === HOME || url === `${HOME}index.html`) {
    event.respondWith(visit(event));
  } else if (url.startsWith(HOME)) {
    const stored = caches.match(url, { cacheName: CACHE });
    event.respondWith(stored.then((response) => response ?? fetch(request)));
  }
});
