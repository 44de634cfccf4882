/**
 * Keeps one whole release for use offline.
 *
 * Files are stored under their hashes, and each release has its own list of path and hash. So two releases
 * can't mix, a file that they share is never fetched twice, and a release that is only half fetched
 * takes nothing from the one in use.
 */

/** @typedef {{id: string, files: Record<string, string>}} Release */

/** The site builder puts the real list here. */
const RELEASE = /** @type {Release} */ (JSON.parse("{}"));
const AT_ONCE = 6;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** The scope is in the name, so that two copies of the site on one host keep apart. */
const openCache = () => caches.open(`farstride ${scope}`);
const keyOf = (/** @type {string} */ path) => `${scope}stored/${RELEASE.files[path]}`;

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));

worker.addEventListener("activate", (event) => event.waitUntil(tidy().then(() => worker.clients.claim())));

worker.addEventListener("message", (event) => {
  const reply = (/** @type {boolean} */ whole) => event.ports[0]?.postMessage({ id: RELEASE.id, whole });
  if (event.data === "take over") worker.skipWaiting();
  if (event.data === "identify") reply(false);
  // The browser may have evicted files since they were stored, so they are counted again.
  if (event.data === "complete")
    event.waitUntil(
      fetchAll().then(
        () => reply(true),
        () => reply(false),
      ),
    );
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(scope)) return;
  const path = (url.origin + url.pathname).slice(scope.length).replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(stored(path).then((response) => response ?? fetch(event.request)));
  } else if (Object.hasOwn(RELEASE.files, `${path}/index.html`)) {
    url.pathname += "/";
    event.respondWith(Response.redirect(url.href));
  }
});

/** @param {string} path */
async function stored(path) {
  return (await openCache()).match(keyOf(path));
}

async function fetchAll() {
  const cache = await openCache();
  const have = new Set((await cache.keys()).map((request) => request.url));
  const wanted = Object.keys(RELEASE.files).filter((path) => !have.has(keyOf(path)));
  const fetchSome = async () => {
    for (let path = wanted.pop(); path; path = wanted.pop()) {
      const response = (await checked(path, "default")) ?? (await checked(path, "reload"));
      if (!response) throw new Error(`The host has no ${path} of release ${RELEASE.id}`);
      await cache.put(keyOf(path), response);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
}

/**
 * The file, if what the host sends is this release's.
 * @param {string} path
 * @param {RequestCache} cache
 */
async function checked(path, cache) {
  const response = await fetch(scope + path.replace(/index\.html$/, ""), { cache });
  if (!response.ok) return undefined;
  const body = await response.arrayBuffer();
  // Some hosts add to HTML as they serve it, so a page is known by the release that it names.
  const ours = path.endsWith(".html")
    ? new TextDecoder().decode(body).includes(`app/${RELEASE.id}/`)
    : (await hashOf(body)) === RELEASE.files[path];
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return ours ? new Response(body, { headers }) : undefined;
}

/** @param {ArrayBuffer} body */
async function hashOf(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body), 0, 8);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Drops the files of earlier releases, unless a still newer one may be counting on them. */
async function tidy() {
  const cache = await openCache();
  const ours = new Set(Object.keys(RELEASE.files).map(keyOf));
  for (const request of await cache.keys()) {
    if (worker.registration.installing || worker.registration.waiting) return;
    if (!ours.has(request.url)) await cache.delete(request);
  }
}
