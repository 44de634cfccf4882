/** Every page has a real address, but moving between them keeps the document, and so keeps Python running. */

import { lang } from "./i18n.js";
import { focusMain, showPage } from "./shell.js";
import { app, carried, embedded, root } from "./site.js";

/** @type {View | undefined} */
let view;
let route = "";
let turn = 0;

export async function startRouter() {
  /** @type {Page} */
  const built = carried("page");
  await show(lang === "en" ? built : await fetchPage(built.route), "address");
  scrollToHash();
  if (embedded) return;
  document.addEventListener("click", onClick);
  addEventListener("popstate", () => {
    if (routeOf(location.href) !== route) return visit(location.href, "address");
    turn += 1;
    view?.restore?.();
  });
}

/** @param {string} href */
function routeOf(href) {
  const url = new URL(href);
  return (url.origin + url.pathname).slice(root.length).replace(/index\.html$/, "");
}

/**
 * @param {string} route
 * @returns {Promise<Page>}
 */
async function fetchPage(route) {
  const response = await fetch(`${app}pages/${lang}/${route}page.json`);
  if (!response.ok) throw new Error(`No page at ${route}`);
  return response.json();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const anchor = event.target instanceof Element && event.target.closest("a");
  const plain = event.button === 0 && !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
  if (!anchor || !plain || anchor.target || anchor.download || !anchor.href.startsWith(root)) return;
  if (anchor.hash && routeOf(anchor.href) === route) return;
  event.preventDefault();
  if (anchor.getAttribute("aria-current") !== "page" || !view?.keepsState) visit(anchor.href, "tap");
}

/**
 * @param {string} href
 * @param {Arrival} arrival
 */
export async function visit(href, arrival) {
  turn += 1;
  const mine = turn;
  let page;
  try {
    page = await fetchPage(routeOf(href));
    await import(`./views/${page.view}.js`);
  } catch {
    // Most likely the host has moved on to a newer release. Loading the address whole gets that one.
    return arrival === "tap" ? location.assign(href) : location.reload();
  }
  if (mine !== turn) return;
  view?.leave?.();
  if (arrival === "tap") history.pushState(null, "", href);
  const stays = page.view === "home" && document.querySelector(".home");
  await show(page, arrival);
  if (arrival === "tap" && !stays) scrollTo(0, 0);
  if (!document.activeElement?.hasAttribute("data-focus")) focusMain();
  scrollToHash();
}

/**
 * @param {Page} page
 * @param {Arrival} arrival
 */
async function show(page, arrival) {
  const mine = turn;
  const { mount } = await import(`./views/${page.view}.js`);
  /** @type {View} */
  const next = await mount(page, arrival);
  if (mine !== turn) return next.leave?.();
  view = next;
  route = page.route;
  showPage(page, next.element);
}

function scrollToHash() {
  const target = document.getElementById(location.hash.slice(1));
  target?.classList.add("aimed-at");
  target?.scrollIntoView();
}
