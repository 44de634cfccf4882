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
