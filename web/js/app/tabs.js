/** A game's pages: a row of tabs in which a group opens as a menu, or on a wide screen a list with headings. */

import { fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { link } from "../shared/widgets.js";

export const tabs = h("nav", { class: "tabs" });

/**
 * Entries that follow each other and have the same group, or none.
 * @param {GameEntry[]} entries
 */
export function inGroups(entries) {
  /** @type {{name?: string, entries: GameEntry[]}[]} */
  const groups = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    if (last && last.name === entry.group) last.entries.push(entry);
    else groups.push({ name: entry.group, entries: [entry] });
  }
  return groups;
}

/** @param {Element | null} [except] */
function closeMenus(except) {
  for (const opener of tabs.querySelectorAll("[aria-expanded=true]"))
    if (opener !== except) opener.setAttribute("aria-expanded", "false");
}

document.addEventListener("click", ({ target }) =>
  closeMenus(/** @type {Element} */ (target).closest("button")),
);
tabs.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  /** @type {HTMLElement | null} */ (tabs.querySelector("[aria-expanded=true]"))?.focus();
  closeMenus();
});

/** @type {(page: Page, game: Game) => void} */
export function showTabs({ route }, game) {
  /** @param {GameEntry} entry */
  const tab = (entry) =>
    link(entry.route, { "aria-current": entry.route === route && "page" }, icon(entry.icon), entry.title);

  /** @type {(name: string, entries: GameEntry[]) => HTMLElement} */
  function menu(name, entries) {
    const current = entries.find((entry) => entry.route === route);
    const props = { type: "button", class: current && "current", "aria-expanded": "false" };
    const opener = h("button", props, name, icon("down"));
    // The second half of a double tap must not close it again.
    opener.onclick = ({ detail }) =>
      opener.setAttribute(
        "aria-expanded",
        String(detail > 1 || opener.getAttribute("aria-expanded") === "false"),
      );
    const list = h("div", { class: "tab-menu" }, h("small", {}, name), entries.map(tab));
    return h("div", { class: "tab-group", role: "group", "aria-label": name }, opener, list);
  }

  tabs.setAttribute("aria-label", game.name);
  fill(
    tabs,
    inGroups(game.entries).flatMap(({ name, entries }) => (name ? [menu(name, entries)] : entries.map(tab))),
  );
  const current = tabs.querySelector(".current, :scope > [aria-current]");
  if (current instanceof HTMLElement)
    tabs.scrollLeft = current.offsetLeft - (tabs.clientWidth - current.offsetWidth) / 2;
}
