/** Where the site is, and how it was opened. */

/** @param {string} id */
export function carried(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

/** @type {Site} */
export const site = carried("site");
export const root = new URL(site.root, location.href).href;
export const app = root + site.app;
export const embedded = document.documentElement.hasAttribute("data-embed");

/** Query parameters that are about the app, not about a question. */
export const SETTINGS = ["lang", "theme", "embed"];

/**
 * The address of a route, with the language and theme that this page was asked for in.
 * @param {string} route
 */
export function address(route) {
  const url = new URL(route, root);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name === "lang" || (name === "theme" && !embedded)) url.searchParams.set(name, value);
  }
  return url.href;
}
