// A classic script that runs before the first paint, so that the page never flashes in the wrong theme.
{
  const query = new URLSearchParams(location.search);
  const root = document.documentElement;
  const embedded = ["1", "true", "yes"].includes(query.get("embed") ?? "");
  let theme = query.get("theme");
  try {
    if (!embedded) theme ??= JSON.parse(localStorage.getItem("farstride:theme") ?? "null");
  } catch {
    // Without storage, the system's theme will do.
  }
  const system = matchMedia("(prefers-color-scheme: dark)");
  const chosen = theme === "light" || theme === "dark";
  root.dataset.theme = chosen ? String(theme) : system.matches ? "dark" : "light";
  root.toggleAttribute("data-theme-chosen", chosen);
  root.toggleAttribute("data-embed", embedded);
  system.addEventListener("change", () => {
    if (!root.hasAttribute("data-theme-chosen")) root.dataset.theme = system.matches ? "dark" : "light";
  });
}
