/** Boots Python and calls the rules package. It runs in a worker, or on the page where a worker can't. */

import { bytesOf, fetched } from "./downloads.js";
import { takeImage } from "./memory-image.js";
import { withParts } from "./parts.js";
import { startPyodide, stdlibOf } from "./pyodide.js";
import { readSnapshot, writeSnapshot } from "./snapshot-file.js";

/**
 * @typedef {object} Setup
 * @property {string} root
 * @property {string} app
 * @property {string} lang
 * @property {string} [game]
 * @property {RuntimeConfig} runtime
 * @property {number} touchPoints The page's `navigator.maxTouchPoints`.
 * @property {import("./snapshot-file.js").Place} [snapshot] Where one is kept, or is to be.
 */
/** @typedef {(operation: string, game: string, payload: string) => Promise<string>} Call */

const DOWNLOAD_SHARE = 0.8;

/**
 * @param {Setup} setup
 * @param {(share: number) => void} progress Hears how far the start has come, and then any long call.
 * @returns {Promise<Call>}
 */
export async function boot(setup, progress) {
  const python = await (setup.snapshot ? startFrom(setup.snapshot, setup) : startAfresh(setup, progress));
  const { handle, report_to: reportTo } = python.pyodide.pyimport("farstride.bridge.dispatch");
  reportTo(progress);
  return async (operation, game, payload) => {
    if (operation === "heap") return String(python.pyodide._module.HEAPU8.length);
    await python.addGame(game);
    for (;;) {
      /** @type {string} */
      const reply = handle(operation, payload);
      if (!reply.startsWith('{"missing"')) return reply;
      if (!(await python.supply(JSON.parse(reply).missing))) throw new Error(reply);
    }
  };
}

/**
 * Starts a Python with all of the package imported, and stores its memory. It has seen nothing of the user's.
 * @param {Setup} setup
 * @param {import("./snapshot-file.js").Place} place
 */
export async function makeSnapshot(setup, place) {
  const python = await startAfresh(setup, () => {}, { forImage: true });
  await python.addAll();
  python.pyodide.pyimport("farstride.bridge.warming").warm_up(setup.lang);
  const files = new Map([...python.stillNeeded, stdlibOf(python.pyodide)]);
  await writeSnapshot(place, { memory: takeImage(python.pyodide), files });
}

/** @type {(setup: Setup, progress: (share: number) => void, options?: object) => Promise<ReturnType<typeof withParts>>} */
async function startAfresh(setup, progress, options) {
  const { app, lang, game, runtime } = setup;
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    progress(DOWNLOAD_SHARE * Math.min(received / runtime.bytes, 1));
  };
  const file = fetchingOnce();
  // A head start: whatever needs one of these reports its failure.
  for (const path of game ? [`${game}.bin`, `${game}.json`] : []) file(`${app}py/${path}`);
  const [pyodide, core, shared, catalog] = await Promise.all([
    startPyodide(setup, count, options),
    file(`${app}py/core.bin`),
    fetched(`${app}py/shared.json`).then((response) => response.json()),
    lang !== "en" && file(`${app}py/locale/${lang}.json`),
  ]);
  progress(0.93);
  const python = withParts(pyodide, setup, file);
  for (const [name, text] of Object.entries(shared))
    python.write(`/app/data/${name}`, new TextEncoder().encode(text));
  if (catalog) python.write(`/app/data/locale/${lang}.json`, catalog);
  pyodide.FS.writeFile("/app/core.zip", core);
  pyodide.pyimport("sys").path.append("/app/core.zip");
  pyodide.pyimport("farstride.bridge.dispatch").settle();
  return python;
}

/** @type {(place: import("./snapshot-file.js").Place, setup: Setup) => Promise<ReturnType<typeof withParts>>} */
async function startFrom(place, setup) {
  const [reading, file] = [readSnapshot(place), fetchingOnce()];
  const image = reading.then((snapshot) => snapshot.memory);
  image.catch(() => {}); // it is awaited only later, and the same failure is met below
  const catalog = `locale/${setup.lang}.json`;
  const [pyodide, files] = await Promise.all([
    startPyodide(setup, undefined, { image }),
    // It may have been made in another language.
    reading.then(async ({ files }) =>
      setup.lang === "en" || files.has(`/app/data/${catalog}`)
        ? files
        : files.set(`/app/data/${catalog}`, await file(`${setup.app}py/${catalog}`)),
    ),
  ]);
  const python = withParts(pyodide, setup, file, true);
  for (const [path, bytes] of files) python.write(path, bytes);
  return python;
}

/** Gives a function that fetches each address once, or again after a failure. */
function fetchingOnce() {
  /** @type {Map<string, Promise<Uint8Array>>} */
  const downloads = new Map();
  return (/** @type {string} */ url) => {
    const download = downloads.get(url) ?? bytesOf(url);
    downloads.set(url, download);
    download.catch(() => downloads.delete(url));
    return download;
  };
}
