/** Boots Pyodide and calls the rules package. It runs in a worker, or on the page where a worker can't. */

/**
 * @typedef {object} Setup
 * @property {string} root
 * @property {string} app
 * @property {string} lang
 * @property {string} [game]
 * @property {RuntimeConfig} runtime
 * @property {number} touchPoints The page's `navigator.maxTouchPoints`.
 */
/** @typedef {(operation: string, game: string, payload: string) => Promise<string>} Call */

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const GZIP_FIRST_BYTE = 0x1f;
const DOWNLOAD_SHARE = 0.8;

/**
 * @param {Setup} setup
 * @param {(share: number) => void} progress
 * @returns {Promise<Call>}
 */
export async function boot({ root, app, lang, game, runtime, touchPoints }, progress) {
  // Pyodide avoids WebAssembly that crashes iOS. An iPad calls itself a Mac, so Pyodide knows one by its touch
  // points, which only a page is told. It looks as soon as it is imported.
  if (!("maxTouchPoints" in navigator)) Object.assign(navigator, { maxTouchPoints: touchPoints });
  // Where a policy forbids WebAssembly, Pyodide would wait for ever. This throws instead.
  await WebAssembly.compile(EMPTY_MODULE);
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    progress(DOWNLOAD_SHARE * Math.min(received / runtime.bytes, 1));
  };
  /** @type {Map<string, Promise<Uint8Array>>} */
  const downloads = new Map();
  const file = (/** @type {string} */ url) => {
    const download = downloads.get(url) ?? bytesOf(url);
    downloads.set(url, download);
    download.catch(() => downloads.delete(url));
    return download;
  };
  const gameFiles = (/** @type {string} */ key) =>
    Promise.all([file(`${app}py/${key}.bin`), file(`${app}py/${key}.json`)]);

  if (game) gameFiles(game).catch(() => {}); // a head start; `call` reports a failure
  const [pyodide, core, shared, catalog] = await Promise.all([
    startPyodide(root, runtime, count),
    file(`${app}py/core.bin`),
    fetched(`${app}py/shared.json`).then((response) => response.json()),
    lang !== "en" && file(`${app}py/locale/${lang}.json`),
  ]);
  progress(0.93);
  for (const folder of ["locale", "examples"]) pyodide.FS.mkdirTree(`/app/data/${folder}`);
  for (const [name, text] of Object.entries(shared)) pyodide.FS.writeFile(`/app/data/${name}`, text);
  pyodide.FS.writeFile("/app/core.zip", core);
  if (catalog) pyodide.FS.writeFile(`/app/data/locale/${lang}.json`, catalog);
  pyodide.pyimport("sys").path.append("/app/core.zip");
  const { handle, mount } = pyodide.pyimport("farstride.bridge.dispatch");
  // The collector has been off since Python started. What exists by now stays for good, so it need never look.
  // Answers make little garbage that only it can find, so it looks less often than usual too.
  const collector = pyodide.pyimport("gc");
  collector.freeze();
  collector.set_threshold(50_000);
  collector.enable();

  const mounted = new Set();
  const add = (/** @type {string} */ name, /** @type {Uint8Array} */ archive) => {
    if (mounted.has(name)) return;
    mounted.add(name);
    pyodide.FS.writeFile(`/app/${name}.zip`, archive);
    mount(`/app/${name}.zip`, name === "more");
  };

  /** @param {string} key */
  const addGame = async (key) => {
    const [code, tables] = await gameFiles(key);
    pyodide.FS.writeFile(`/app/data/${key}.json`, tables);
    add(key, code);
    return true;
  };

  /** Fetches what a missing module is part of. False if that is all here already. */
  const supply = async (/** @type {string} */ module) => {
    if (module.startsWith("locale.")) {
      // A choice was typed that isn't in the languages at hand.
      const path = `locale/${module.slice("locale.".length)}.json`;
      pyodide.FS.writeFile(`/app/data/${path}`, await file(`${app}py/${path}`));
      return true;
    }
    const other = /^farstride\.games\.(\w+)$/.exec(module)?.[1];
    if (other) return !mounted.has(other) && addGame(other);
    if (module.startsWith("farstride.")) {
      const wanted = !mounted.has("more");
      add("more", await file(`${app}py/more.bin`));
      return wanted;
    }
    const part = module === "yaml" ? "yaml" : "extras";
    if (mounted.has(part)) return false;
    add("extras", await file(root + runtime.extras));
    if (part === "yaml") {
      await pyodide.loadPackage(root + runtime.micropip, { messageCallback() {} });
      await pyodide.pyimport("micropip").install(root + runtime.pyyaml);
      mounted.add(part);
    }
    return true;
  };

  return async (operation, key, payload) => {
    if (operation === "heap") return String(pyodide._module.HEAPU8.length);
    if (!mounted.has(key)) await addGame(key);
    for (;;) {
      /** @type {string} */
      const reply = handle(operation, payload);
      if (!reply.startsWith('{"missing"')) return reply;
      if (!(await supply(JSON.parse(reply).missing))) throw new Error(reply);
    }
  };
}

/**
 * Pyodide fetches its two big files itself, one step after another, shows no progress, and hangs if either is
 * wrong. So they are fetched and compiled here, all at once, and handed over through stand-ins.
 * @param {string} root
 * @param {RuntimeConfig} runtime
 * @param {(bytes: number) => void} count
 * @returns {Promise<any>}
 */
async function startPyodide(root, runtime, count) {
  const wasm = fetched(root + runtime.wasm).then((response) => {
    const typed = response.headers.get("Content-Type") === "application/wasm";
    const watched = watch(response.clone(), count);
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
  const watched = watch(stdlib.clone(), count);
  const handed = new Map([
    [root + runtime.wasm, new Response()],
    [root + runtime.stdlib, stdlib],
  ]);
  const [realFetch, { instantiateStreaming }] = [globalThis.fetch, WebAssembly];
  globalThis.fetch = async (url, options) => handed.get(String(url)) ?? realFetch(url, options);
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
      createPyodideModule: engine.default,
    });
    return (await Promise.all([loading, watched, whole]))[0];
  } finally {
    globalThis.fetch = realFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** @param {string} url */
async function fetched(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  return response;
}

/** @param {string} url */
async function bytesOf(url) {
  const response = await fetched(url);
  return new Uint8Array(await (url.endsWith(".bin") ? await inflated(response) : response).arrayBuffer());
}

/**
 * The zip in a `.bin`, which is gzipped. Where the host marks that as an encoding, the browser has inflated it
 * already. The headers don't tell, since a host may also compress the file a second time.
 * @param {Response} response
 */
async function inflated(response) {
  if (!response.body) throw new Error(`Nothing in ${response.url}`);
  const [head, body] = response.body.tee();
  const reader = head.getReader();
  const gzipped = (await reader.read()).value?.[0] === GZIP_FIRST_BYTE;
  reader.cancel().catch(() => {}); // whoever reads the body hears of a failure
  return new Response(gzipped ? body.pipeThrough(new DecompressionStream("gzip")) : body);
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} count
 */
async function watch(response, count) {
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) count(part.value.length);
}
