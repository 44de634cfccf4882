/** What surrounds every view: the header, a game's navigation, and the footer. */

import { fill, h, svg } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { remember } from "../shared/memory.js";
import { embedded } from "../shared/site.js";
import { toasts } from "../shared/toasts.js";
import { iconButton, link } from "../shared/widgets.js";
import { languageMenu } from "./languages.js";
import { showTabs, tabs } from "./tabs.js";

const header = h("header", { class: "top" });
const main = h("main", { tabindex: -1 });
const footer = h("footer", { class: "foot" });
const html = document.documentElement;

export const offlineNote = h("span", { class: "offline-note" });

export function buildShell() {
  // These are read again after the address changes, when a relative one would point astray.
  for (const element of document.querySelectorAll("link")) {
    if (/icon|manifest/.test(element.rel)) element.setAttribute("href", element.href);
  }
  const frame = h("div", { class: "frame" }, !embedded && tabs, main);
  const skip = h(
    "button",
    { type: "button", class: "skip button", onclick: focusMain },
    _("Skip to the content"),
  );
  document.body.append(...(embedded ? [frame, toasts] : [skip, header, frame, footer, toasts]));
  paintBrowser();
}

export function focusMain() {
  main.focus({ preventScroll: true });
}

/**
 * @param {Page} page
 * @param {HTMLElement} content
 */
export function showPage(page, content) {
  const { game } = page;
  document.title = [...new Set([page.title, game?.name, "Farstride"])].filter(Boolean).join(" · ");
  html.dataset.game = game?.key ?? "";
  html.dataset.page = page.view;
  fill(main, content);
  if (embedded) return;
  if (game) remember("game", game.key);
  const inGame = game && page.view !== "game";
  fill(
    header,
    link("", { class: "brand", "aria-label": _("Farstride: home") }, logo(), h("span", {}, "Farstride")),
    inGame && link(`${game.key}/`, { class: "game-link" }, icon(game.icon), h("span", {}, game.name)),
    link("saved/", { class: "icon-button", "aria-label": _("Saves"), title: _("Saves") }, icon("folder")),
    languageMenu(async () => location.href),
    themeButton(),
    link("help/", { class: "icon-button spare", "aria-label": _("Help"), title: _("Help") }, icon("help")),
  );
  fill(
    footer,
    link("help/", {}, _("Help")),
    link("about/", {}, _("About and credits")),
    offlineNote,
    themeButton(),
  );
  tabs.hidden = !inGame;
  if (inGame) showTabs(page, game);
}

/** The header has it where there is room, and otherwise the footer. */
const themeButton = () =>
  iconButton("contrast", _("Switch between light and dark"), switchTheme, { class: "icon-button spare" });

function logo() {
  return svg(
    "svg",
    { class: "logo", viewBox: "0 0 32 32", "aria-hidden": "true" },
    svg("path", { class: "logo-hex", d: "M16 1l13 7.5v15L16 31 3 23.5v-15z" }),
    svg("path", { class: "logo-line", d: "M8 19l5-8 3.5 5 2.5-3 5 6M13 25c5-1 1-4 4-5" }),
  );
}

function switchTheme() {
  const theme = html.dataset.theme === "dark" ? "light" : "dark";
  html.dataset.theme = theme;
  html.toggleAttribute("data-theme-chosen", true);
  remember("theme", theme);
  paintBrowser();
  // A theme in the address would win again at the next reload.
  for (const anchor of document.querySelectorAll("a")) {
    if (anchor.search.includes("theme=")) anchor.href = withoutTheme(anchor.href);
  }
  history.replaceState(history.state, "", withoutTheme(location.href));
}

/** @param {string} href */
function withoutTheme(href) {
  const url = new URL(href);
  if (url.searchParams.has("theme")) url.searchParams.delete("theme");
  return url.href;
}

function paintBrowser() {
  const paper = getComputedStyle(html).getPropertyValue("--paper").trim();
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", paper);
}
