/** Starts Pyodide itself. */

import { fetched, inflated, watch } from "./downloads.js";

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const PAGE_BYTES = 65_536;

/**
 * Pyodide fetches its two big files itself, one step after another, shows no progress, and hangs if either is
 * wrong. So they are fetched and compiled here, all at once, and handed over through stand-ins.
 * @param {import("./runtime.js").Setup} setup
 * @param {((bytes: number) => void) | undefined} count Hears of each part of the download, which costs a copy of it.
 * @param {{_makeSnapshot?: boolean, _loadSnapshot?: Promise<Uint8Array>}} [options] More of Pyodide's own.
 * @returns {Promise<any>}
 */
export async function startPyodide({ root, runtime, touchPoints }, count, options) {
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
    fetched(root + runtime.stdlib).then(inflated),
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
    const instance = await WebAssembly.instantiate(module, imports);
    // Pyodide takes it that a snapshot fits in the memory that it starts with.
    const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    const lacking = ((await options?._loadSnapshot)?.length ?? 0) - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
    return { module, instance };
  };
  try {
    const loading = loader.loadPyodide({
      indexURL: new URL(".", root + runtime.wasm).href,
      stdLibURL: root + runtime.stdlib,
      lockFileContents: runtime.lock,
      packageBaseUrl: `${root}runtime/`,
      createPyodideModule: engine.default,
      ...options,
    });
    return (await Promise.all([loading, watched, whole]))[0];
  } finally {
    globalThis.fetch = realFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
