/**
 * Keeps one whole release for use offline.
 *
 * Files are stored under their hashes, and each release has its own list of path and hash. So two releases
 * can't mix, a file that they share is never fetched twice, and a release that is only half fetched
 * takes nothing from the one in use.
 *
 * Under `farstride serve` the address is only borrowed: tomorrow another program may have that port. There the
 * worker asks the server first, and removes itself when a stranger answers.
 */

/** @typedef {{id: string, borrowed: boolean, files: Record<string, string>}} Release */

/** The site builder puts the real list here. */
const RELEASE = /** @type {Release} */ (JSON.parse("{}"));
const AT_ONCE = 6;
const GZIP_FIRST_BYTE = 0x1f;
/** `farstride serve` sends this header with every reply. */
const OUR_SERVER = "X-Farstride";
/** These paths have a hash or a version in them, so no other program has them. */
const ONLY_OURS = /^(app|runtime)\//;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** The scope is in the name, so that two copies of the site on one host keep apart. */
const cacheName = `farstride ${scope}`;
const openCache = () => caches.open(cacheName);
const keyOf = (/** @type {string} */ path) => `${scope}stored/${RELEASE.files[path]}`;

worker.addEventListener("install", (event) =>
  event.waitUntil(fetchAll().then(() => RELEASE.borrowed && takeOverUnasked())),
);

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
  const isFile = Object.hasOwn(RELEASE.files, path);
  if (!isFile && !Object.hasOwn(RELEASE.files, `${path}/index.html`)) return;
  const fromCopy = async () =>
    isFile
      ? ((await caches.match(keyOf(path), { cacheName })) ?? fetch(event.request))
      : Response.redirect(`${url.origin}${url.pathname}/${url.search}${url.hash}`);
  const serverFirst = RELEASE.borrowed && !ONLY_OURS.test(path);
  event.respondWith(serverFirst ? fetch(event.request).then(leaveIfStranger, fromCopy) : fromCopy());
});

/** The worker before this one may be of a kind that never gives the address back. */
function takeOverUnasked() {
  worker.skipWaiting();
  // An open page messages that worker just as Chrome stops it, which restarts it and puts the handover off.
  setTimeout(() => worker.skipWaiting(), 1000);
}

/**
 * Gives up the address, and the offline copy, if this reply is another program's. Saves are not touched.
 * @param {Response} response
 */
async function leaveIfStranger(response) {
  // A redirect's headers can't be read.
  if (response.type === "basic" && !response.headers.has(OUR_SERVER))
    await Promise.allSettled([
      worker.registration.unregister(),
      ...[cacheName, `farstride snapshot ${scope}`].map((name) => caches.delete(name)),
    ]);
  return response;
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
  const folder = path.replace(/index\.html$/, "");
  let response = await fetch(scope + folder, { cache });
  // Some hosts know a page only by its file's name.
  if (!response.ok && folder !== path) response = await fetch(scope + path, { cache });
  if (!response.ok) return undefined;
  const body = await response.arrayBuffer();
  // Some hosts add to HTML as they serve it, so a page is known by the release that it names.
  const ours = path.endsWith(".html")
    ? new TextDecoder().decode(body).includes(`app/${RELEASE.id}/`)
    : (await hashOf(await inflated(body))) === RELEASE.files[path];
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return ours ? new Response(body, { headers }) : undefined;
}

/**
 * A gzipped file is known by what it holds, since a host may mark it so that the browser inflates it on the way.
 * @param {ArrayBuffer} body
 */
async function inflated(body) {
  if (new Uint8Array(body)[0] !== GZIP_FIRST_BYTE) return body;
  const stream = new Response(body).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer().catch(() => body); // a damaged one then fails its check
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
