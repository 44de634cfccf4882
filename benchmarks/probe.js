// Runs in each measured page before its own scripts, and takes the times there.

const WATCHED = ["[data-state=current]", "[data-bare]"];
const moments = new Map();
for (const selector of WATCHED) {
  const painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve([performance.now(), Date.now()])));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
  moments.set(selector, painted);
}

function appModule(name) {
  const site = JSON.parse(document.getElementById("site").textContent);
  return import(`${location.origin}/${site.app}js/${name}`);
}

globalThis.probe = {
  painted: (selector) => moments.get(selector),

  /** The milliseconds that each call takes, from the page to Python and back. */
  async calls(operation, game, payloads) {
    const { askPython } = await appModule("python/client.js");
    const times = [];
    for (const payload of payloads) {
      const start = performance.now();
      const reply = await askPython(operation, game, payload);
      times.push(performance.now() - start);
      if (reply.errors) throw new Error(JSON.stringify(reply.errors));
    }
    return times;
  },

  /** From storage to the drawn board, and from a tap to the next day saved and drawn. */
  async expedition(log, rounds) {
    const [{ fresh, routeOf }, { createKeeper }, { visit }] = await Promise.all(
      ["saves/format.js", "saves/keeper.js", "router.js"].map(appModule),
    );
    const saved = fresh({ kind: "expedition", game: "bx", name: "Long", body: { log, cursor: log.length } });
    await createKeeper(saved).save({});
    const day = () => document.querySelector("[data-value=day]")?.dataset.exact;
    const timed = (action) =>
      new Promise((resolve) => {
        const [before, start] = [day(), performance.now()];
        const observer = new MutationObserver(() => {
          if (!day() || day() === before) return;
          observer.disconnect();
          document.body.offsetHeight; // lays the page out
          resolve(performance.now() - start);
        });
        observer.observe(document.body, { subtree: true, childList: true });
        action();
      });
    const [opening, adding] = [[], []];
    for (let round = 0; round < rounds; round += 1) {
      await visit(`${location.origin}/about/`, "tap");
      opening.push(await timed(() => visit(`${location.origin}/${routeOf(saved)}`, "tap")));
      adding.push(await timed(() => document.querySelector("[data-focus=forage]").click()));
    }
    return [opening, adding];
  },

  heap: async () => (await appModule("python/client.js")).askPython("heap", "bx", null),

  /** The same for a statement in bare Pyodide. */
  async bare(statements) {
    const times = [];
    for (const statement of statements) {
      const start = performance.now();
      await globalThis.runBare(statement);
      times.push(performance.now() - start);
    }
    return times;
  },
};
