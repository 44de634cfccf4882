// A classic script that runs before the first paint, so that the page never flashes in the wrong theme, and its
// language and its worker are on their way before the modules are.
{
  const query = new URLSearchParams(location.search);
  const root = document.documentElement;
  const embedded = ["1", "true", "yes"].includes(query.get("embed") ?? "");
  /** @type {(name: string) => string | null} */
  const setting = (name) => {
    try {
      return (
        query.get(name) ?? (embedded ? null : JSON.parse(localStorage.getItem(`farstride:${name}`) ?? "null"))
      );
    } catch {
      return null; // without storage, the system's will do
    }
  };

  // Until the router takes this over, the page would be drawn for an address that is no longer its own.
  window.onpopstate = () => location.reload();

  const theme = setting("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const chosen = theme === "light" || theme === "dark";
  root.dataset.theme = chosen ? String(theme) : system.matches ? "dark" : "light";
  root.toggleAttribute("data-theme-chosen", chosen);
  root.toggleAttribute("data-embed", embedded);
  system.addEventListener("change", () => {
    if (!root.hasAttribute("data-theme-chosen")) root.dataset.theme = system.matches ? "dark" : "light";
  });

  const { src, dataset } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const wishes = [setting("lang"), ...navigator.languages].map(
    (tag) => String(tag).toLowerCase().split(/[-_]/)[0],
  );
  root.lang = wishes.find((code) => dataset.languages?.split(" ").includes(String(code))) ?? "en";
  for (const file of root.lang === "en" ? [] : ["texts.json", `${dataset.route}page.json`]) {
    const href = new URL(`../pages/${root.lang}/${file}`, src).href;
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href }),
    );
  }

  const isManual = dataset.route === undefined;
  if (!embedded && !isManual)
    try {
      window.earlyWorker = new Worker(new URL("python/worker.js", src), { type: "module" });
      window.earlyWorker.onerror = () => delete window.earlyWorker;
    } catch {
      // `python/channel.js` tries again, and knows what to do if it can't be had.
    }
}
