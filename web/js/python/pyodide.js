/** Starts Pyodide itself. */

import { fetched, inflated, watch } from "./downloads.js";
import { putImage } from "./memory-image.js";

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/**
 * Pyodide fetches its two big files itself, one step after another, shows no progress, and hangs if either is
 * wrong. So they are fetched and compiled here, all at once, and handed over through stand-ins.
 * @param {import("./runtime.js").Setup} setup
 * @param {((bytes: number) => void) | undefined} count Hears of each part of the download, which costs a copy of it.
 * @param {object} [options]
 * @param {boolean} [options.forImage] An image of its memory will be taken.
 * @param {Promise<import("./memory-image.js").MemoryImage>} [options.image] The memory that it is to start with.
 *   Its standard library is then left empty, for the caller to write.
 * @returns {Promise<any>}
 */
export async function startPyodide({ root, runtime, touchPoints }, count, { forImage, image } = {}) {
  // Pyodide avoids WebAssembly that crashes iOS. An iPad calls itself a Mac, so Pyodide knows one by its touch
  // points, which only a page is told. It looks as soon as it is imported.
  if (!("maxTouchPoints" in navigator)) Object.assign(navigator, { maxTouchPoints: touchPoints });
  // Where a policy forbids WebAssembly, Pyodide would wait for ever. This throws instead.
  await WebAssembly.compile(EMPTY_MODULE);
  const wasm = fetched(root + runtime.wasm).then((response) => {
    const typed = response.headers.get("Content-Type") === "application/wasm";
    const watched = count && watch(response.clone(), count);
    const source = typed
      ? response
      : new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
    const whole = Promise.all([WebAssembly.compileStreaming(source), watched]);
    whole.catch(() => {}); // it is awaited below, unless something else has failed first
    return { whole };
  });
  const [{ whole }, stdlib, loader, engine] = await Promise.all([
    wasm,
    image ? new Response() : fetched(root + runtime.stdlib).then(inflated),
    import(root + runtime.loader),
    import(root + runtime.engine),
  ]);
  const watched = count && watch(stdlib.clone(), count);
  const handed = new Map([
    [root + runtime.wasm, new Response()],
    [root + runtime.stdlib, stdlib],
  ]);
  const [realFetch, { instantiateStreaming }] = [globalThis.fetch, WebAssembly];
  globalThis.fetch = async (url, how) => handed.get(String(url)) ?? realFetch(url, how);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const [module] = await whole;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  try {
    const loading = loader.loadPyodide({
      indexURL: new URL(".", root + runtime.wasm).href,
      stdLibURL: root + runtime.stdlib,
      lockFileContents: runtime.lock,
      packageBaseUrl: `${root}runtime/`,
      async createPyodideModule(/** @type {object} */ settings) {
        const created = await engine.default(settings);
        if (image) putImage(created, await image);
        return created;
      },
      _makeSnapshot: forImage,
      _loadSnapshot: image && new Uint8Array(), // a stand-in, so that it gets on while the image is being read
    });
    return (await Promise.all([loading, watched, whole]))[0];
  } finally {
    globalThis.fetch = realFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** @type {(pyodide: any) => [string, Uint8Array]} The path of its standard library, and that zip. */
export function stdlibOf({ FS }) {
  const path = `/lib/${FS.readdir("/lib").find((/** @type {string} */ name) => name.endsWith(".zip"))}`;
  return [path, FS.readFile(path)];
}
