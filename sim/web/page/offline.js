// The service worker, which keeps a copy of the site so that it works without a network.
//
// index.html names every other file by its version. So only index.html has to be asked for afresh,
// a new build shows at the very next visit, and files of two builds are never mixed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The site's builder fills this in. @type {{version: string, files: string[]}} */
const BUILD = JSON.parse("$build");

const SCOPE = worker.registration.scope;
const CACHES = `punto ${SCOPE} `; // Other sites on this host have caches too.
const CACHE = CACHES + BUILD.version;
const PAGE = `${SCOPE}index.html`;
const FILES = BUILD.files.map((file) => SCOPE + file);
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(keepThisBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === SCOPE || address === PAGE) event.respondWith(newestPage());
  else if (FILES.includes(address)) event.respondWith(keptCopy(address));
});

async function keepThisBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((url) => new Request(url, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHES) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function newestPage() {
  try {
    const reply = await fetch(PAGE, {
      cache: "no-cache",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (reply.ok) return withoutRedirect(reply);
  } catch {
    // There is no network, or it is too slow to wait for.
  }
  return keptCopy(PAGE);
}

/** @param {string} address */
async function keptCopy(address) {
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return withoutRedirect(kept ?? (await fetch(address)));
}

/**
 * Some hosts redirect to drop ".html", and a browser refuses such a reply from a service worker.
 * @param {Response} reply
 */
function withoutRedirect(reply) {
  return reply.redirected ? new Response(reply.body, reply) : reply;
}
