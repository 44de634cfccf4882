/** Every page has a real address, but moving between them keeps the document, and so keeps Python running. */

import { h } from "./dom.js";
import { _, lang } from "./i18n.js";
import { packBanner } from "./packs/banner.js";
import { underPack, visiting } from "./packs/choice.js";
import { focusMain, showPage } from "./shell.js";
import { address, app, carried, embedded, root } from "./site.js";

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
  await view?.leave?.();
  if (arrival === "tap") history.pushState(null, "", href);
  const stays = page.view === "home" && document.querySelector(".home");
  await show(page, arrival);
  if (arrival === "tap" && !stays) scrollTo(0, 0);
  if (!document.activeElement?.hasAttribute("data-focus")) focusMain();
  scrollToHash();
}

/**
 * @param {Page} built
 * @param {Arrival} arrival
 */
async function show(built, arrival) {
  const mine = turn;
  const waiting = () =>
    showPage(built, h("p", { class: "lead waiting", role: "status" }, _("Applying the house rules…")));
  const page = await underPack(built, arrival, waiting);
  if (mine !== turn) return;
  const { mount } = await import(`./views/${page.view}.js`);
  /** @type {View} */
  const next = await mount(page, arrival);
  if (mine !== turn) return next.leave?.();
  view = next;
  route = page.route;
  const banner = ["calculator", "reference"].includes(page.view) && packBanner(page, () => leavePack(page));
  if (banner) next.element.querySelector(".page-head")?.after(banner);
  showPage(page, next.element);
}

/** @param {Page} page Shows it again under the user's own rules. A save that is open goes over to them. */
async function leavePack(page) {
  visiting.delete(page.game?.key ?? "");
  await view?.usePack?.(page.usual ?? "");
  if (!view?.usePack) await visit(address(page.route), "tap");
}

function scrollToHash() {
  const target = document.getElementById(location.hash.slice(1));
  target?.classList.add("aimed-at");
  target?.scrollIntoView();
}
