// Keeps one whole release for offline play.
//
// Every visit asks the network for the page, though not every visit waits for the answer. A page that
// has changed is served only once all that it links to is stored and matches its integrity hash, so a
// visit never runs a mixture or a part.
// Nothing here names a release, which is why this file needs no build step and a running round is
// never touched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Projects on GitHub Pages share an origin, and with it their caches.
const CACHE = `tricade ${HOME}`;
/** Stored while the host's last answer was a redirect. Visits then wait for the network, to follow it. */
const MOVED = `${HOME}?moved`;
/** Milliseconds that a visit waits for a poor connection before it uses the stored release. */
const PATIENCE = 4000;

/**
 * The files that a page links to, each with its integrity hash if it has one.
 * @param {string} html
 */
function linksOf(html) {
  return Array.from(html.matchAll(/<link\b[^>]*>/g), ([tag]) => {
    /** @param {string} name */
    const attribute = (name) => tag.match(`\\b${name}=["']?([^"'\\s>]+)`)?.[1] ?? "";
    return { url: new URL(attribute("href"), HOME).href, integrity: attribute("integrity") };
  });
}

/**
 * Stores the release that `page` belongs to. If any part is missing or wrong, nothing changes.
 * @param {Response} page
 */
async function store(page) {
  const html = await page.clone().text();
  const links = linksOf(html);
  const isWhole = html.includes("</html>") && links.some(({ url }) => url.endsWith(".wasm"));
  if (!page.ok || !isWhole) throw new Error("the answer is not a whole page of Tricade");

  const cache = await caches.open(CACHE);
  const stored = (await (await cache.match(HOME))?.text()) ?? "";
  if (html === stored) return;
  /** @param {RequestCache} mode */
  const addFiles = (mode) =>
    cache.addAll(links.map(({ url, integrity }) => new Request(url, { integrity, cache: mode })));
  // The browser's own cache saves a second download, but may hold the half file of a bad deploy.
  await addFiles("default").catch(() => addFiles("reload"));
  // A new response, because a visit may not be answered with one that was redirected.
  await cache.put(HOME, new Response(html, { headers: { "content-type": "text/html" } }));
  // The release before stays too: a visit that did not wait may still be loading it.
  const kept = [HOME, ...[...links, ...linksOf(stored)].map(({ url }) => url)];
  const stale = (await cache.keys()).filter(({ url }) => !kept.includes(url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}

/**
 * Whether a visit can start from the stored release without waiting. A link with options or a code may
 * come from a newer release, and a reload is how a player asks for that release.
 * @param {Request} request
 */
function isPlainVisit({ url, cache }) {
  const isReload = cache === "no-cache" || cache === "reload";
  return /^(#\/?(snake|pong|breakout)?)?$/.test(url.slice(HOME.length)) && !isReload;
}

/** @param {FetchEvent} event */
async function visit(event) {
  const cache = await caches.open(CACHE);
  const [stored, moved] = await Promise.all([cache.match(HOME), cache.match(MOVED)]);
  const answer = fetch(event.request.url, { cache: "no-cache", redirect: "manual" });
  const fresh = answer.then(async (page) => {
    // The browser follows a redirect by itself, wherever it leads.
    if (page.type === "opaqueredirect") await cache.put(MOVED, new Response());
    else await Promise.all([store(page), cache.delete(MOVED)]);
    return page;
  });
  event.waitUntil(fresh.catch(() => {}));
  if (!stored) return fresh.catch(() => answer);
  if (isPlainVisit(event.request) && !moved) return stored;
  /** @type {Promise<Response>} */
  const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE, stored));
  return Promise.race([fresh.catch(() => stored), timeUp]);
}

worker.addEventListener("install", (event) => {
  /** @param {string} url */
  const storeFrom = (url) => fetch(url, { cache: "no-cache" }).then(store);
  // Some hosts serve no page for a bare folder.
  const stored = storeFrom(HOME).catch(() => storeFrom(`${HOME}index.html`));
  event.waitUntil(stored.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && (url === HOME || url === `${HOME}index.html`)) {
    event.respondWith(visit(event));
  } else if (url.startsWith(HOME)) {
    const stored = caches.match(url, { cacheName: CACHE });
    event.respondWith(stored.then((response) => response ?? fetch(request)));
  }
});
