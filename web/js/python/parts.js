/** Gives a running Python the parts that it was started without: games, languages, and more of the code. */

/**
 * @param {any} pyodide
 * @param {import("./runtime.js").Setup} setup
 * @param {(url: string) => Promise<Uint8Array>} file
 * @param {boolean} [isWhole] It has all the code and every game already.
 */
export function withParts(pyodide, { root, app, runtime }, file, isWhole = false) {
  const mounted = new Set(isWhole ? [...runtime.games, "more", "extras", "yaml"] : []);
  /** @type {Map<string, Uint8Array>} The files that may be read even after all the package has been imported. */
  const stillNeeded = new Map();
  for (const folder of ["locale", "examples"]) pyodide.FS.mkdirTree(`/app/data/${folder}`);

  /** @type {(path: string, bytes: Uint8Array) => void} */
  function write(path, bytes) {
    pyodide.FS.writeFile(path, bytes);
    if (path.startsWith("/app/data/") || path === "/app/extras.zip") stillNeeded.set(path, bytes);
  }

  /** @type {(name: string, archive: Uint8Array) => true} */
  function mount(name, archive) {
    mounted.add(name);
    write(`/app/${name}.zip`, archive);
    pyodide.pyimport("farstride.bridge.dispatch").mount(`/app/${name}.zip`, name === "more");
    return true;
  }

  /** @type {(name: string, url: string) => Promise<boolean>} */
  const add = async (name, url) => !mounted.has(name) && mount(name, await file(url));

  /** @param {string} key */
  async function addGame(key) {
    if (mounted.has(key)) return false;
    const [code, tables] = await Promise.all([file(`${app}py/${key}.bin`), file(`${app}py/${key}.json`)]);
    write(`/app/data/${key}.json`, tables);
    return mount(key, code);
  }

  return {
    pyodide,
    stillNeeded,
    write,
    addGame,

    /**
     * Fetches what a missing module is part of.
     * @param {string} module
     * @returns {Promise<boolean>} False if that is all here already.
     */
    async supply(module) {
      if (module.startsWith("locale.")) {
        const path = `locale/${module.slice("locale.".length)}.json`;
        write(`/app/data/${path}`, await file(`${app}py/${path}`));
        return true;
      }
      const game = /^farstride\.games\.(\w+)$/.exec(module)?.[1];
      if (game) return addGame(game);
      if (module.startsWith("farstride.")) return add("more", `${app}py/more.bin`);
      const added = await add("extras", root + runtime.extras);
      if (module !== "yaml" || mounted.has("yaml")) return added;
      await pyodide.loadPackage(root + runtime.micropip, { messageCallback() {} });
      await pyodide.pyimport("micropip").install(root + runtime.pyyaml);
      mounted.add("yaml");
      return true;
    },

    async addAll() {
      for (const game of runtime.games) await addGame(game);
      await add("more", `${app}py/more.bin`);
      await add("extras", root + runtime.extras);
      // micropip would leave JavaScript objects in Python's memory, and a snapshot can't hold those.
      await add("yaml", root + runtime.pyyaml);
    },
  };
}
