/** Every page has a real address, but moving between them keeps the document, and so keeps Python running. */

import { claimIn } from "../calculator/claim.js";
import { packBanner } from "../packs/banner.js";
import { underPack, visiting } from "../packs/choice.js";
import { h } from "../shared/dom.js";
import { _, lang } from "../shared/i18n.js";
import { loadForViews, loadRest } from "../shared/lazily.js";
import { address, app, carried, embedded, root } from "../shared/site.js";
import { noteScroll, restoreScroll, scrollAt } from "./scrolling.js";
import { focusMain, showPage } from "./shell.js";

/** These are drawn without waiting for the rest of the texts and styles. `FIRST_VIEWS` in the site builder has the same. */
const FIRST_VIEWS = ["calculator", "home", "game"];

/** @type {{view: View, route: string} | undefined} None between leaving one page and showing the next. */
let shown;
/** Of the page that is shown, or is about to be. */
let life = new AbortController();
/** @type {Promise<unknown>} */
let leaving = Promise.resolve();
let turn = 0;

export async function startRouter() {
  window.onpopstate = embedded ? null : onBack;
  if (!embedded) {
    document.addEventListener("click", onClick);
    addEventListener("scroll", () => shown && noteScroll());
  }
  const top = scrollAt(location.href);
  /** @type {Page} */
  const built = carried("page");
  const rest = !FIRST_VIEWS.includes(built.view) && loadForViews();
  const [page] = await Promise.all([lang === "en" ? built : fetchPage(built.route), rest]);
  if (turn > 0) return;
  await show(page, "address");
  scrollToHash();
  if (top !== undefined) restoreScroll(top, life.signal);
}

/** @type {(by: Arrival["by"], signal: AbortSignal) => Arrival} */
export const arrivalHere = (by, signal) => ({ by, href: location.href, entry: { ...history.state }, signal });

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

/** @param {Page} page */
const viewOf = (page) => import(`${app}js/views/${page.view}.js`);

function onBack() {
  if (routeOf(location.href) !== shown?.route) return visit(location.href, "address");
  turn += 1;
  shown.view.restore?.();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const anchor = event.target instanceof Element && event.target.closest("a");
  const plain = event.button === 0 && !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
  if (!anchor || !plain || anchor.target || anchor.download || !anchor.href.startsWith(root)) return;
  if (anchor.href.startsWith(`${root}manual/`)) return;
  if (anchor.hash && routeOf(anchor.href) === shown?.route) return;
  event.preventDefault();
  if (anchor.getAttribute("aria-current") !== "page" || !shown?.view.keepsState) visit(anchor.href, "tap");
}

/**
 * The page on show takes no more input, and writes no more to the address.
 * @param {Arrival["by"]} by After a tap the address is still its own, so it may finish what it was writing.
 */
function leave(by) {
  const [view, ending] = [shown?.view, life];
  shown = undefined;
  if (view) view.element.inert = true;
  if (by === "address" || !view) ending.abort();
  leaving = Promise.all([leaving, view?.leave?.(by)]).finally(() => ending.abort());
  return leaving;
}

/**
 * @param {string} href
 * @param {Arrival["by"]} by With `address`, the browser is there already.
 */
export async function visit(href, by) {
  turn += 1;
  const mine = turn;
  const top = by === "address" ? scrollAt(href) : undefined;
  if (by === "address") leave(by);
  let page;
  try {
    [page] = await Promise.all([fetchPage(routeOf(href)), loadRest()]);
    await viewOf(page);
  } catch {
    // Most likely the host has moved on to a newer release. Loading the address whole gets that one.
    if (mine !== turn) return;
    await leave(by);
    return by === "tap" ? location.assign(href) : location.reload();
  }
  if (mine === turn) await leave(by);
  if (mine !== turn) return;
  if (by === "tap") {
    noteScroll();
    history.pushState(null, "", href);
  }
  await show(page, by);
  if (mine !== turn) return;
  if (by === "tap") scrollTo(0, 0);
  if (!document.activeElement?.hasAttribute("data-focus")) focusMain();
  scrollToHash();
  if (top !== undefined) restoreScroll(top, life.signal);
}

/**
 * @param {Page} built
 * @param {Arrival["by"]} by
 */
async function show(built, by, trusting = true) {
  life = new AbortController();
  const arrival = arrivalHere(by, life.signal);
  function waiting() {
    const claim = built.view === "calculator" && claimIn(arrival.href);
    // A save may be under other rules than those that are on.
    const words = new URL(arrival.href).searchParams.has("id")
      ? _("Opening…")
      : _("Applying the house rules…");
    const status = h("p", { class: "lead waiting", role: "status" }, words);
    showPage(built, h("div", {}, status, claim && h("div", { class: "headline" }, claim)));
  }
  const page = await underPack(built, arrival, waiting, trusting);
  const { mount } = await viewOf(page);
  if (arrival.signal.aborted) return;
  /** @type {View} */
  let view;
  try {
    view = await mount(page, arrival);
  } catch (error) {
    if (!page.carried) throw error;
    return show(built, by, false); // the form in the embed's link can't be drawn, so Python is asked for it
  }
  if (arrival.signal.aborted) return view.leave?.("address");
  shown = { view, route: page.route };
  const banner = ["calculator", "reference"].includes(page.view) && packBanner(page, () => leavePack(page));
  if (banner) view.element.querySelector(".page-head")?.after(banner);
  showPage(page, view.element);
}

/** @param {Page} page Shows it again under the user's own rules. A save that is open goes over to them. */
async function leavePack(page) {
  visiting.delete(page.game?.key ?? "");
  if (shown?.view.usePack) await shown.view.usePack(page.usual ?? "");
  else await visit(address(page.route), "tap");
}

function scrollToHash() {
  const target = document.getElementById(location.hash.slice(1));
  target?.classList.add("aimed-at");
  target?.scrollIntoView();
}
