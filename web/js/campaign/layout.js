/** A map that fills the screen, with the news and the tools over it, and cards beside it or below. */

import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { iconButton, wide } from "../shared/widgets.js";

/**
 * @param {HTMLElement} headline
 * @param {HTMLElement} news
 * @param {HTMLElement[]} cards
 */
export function createLayout(headline, news, cards) {
  const fold = iconButton("up", _("Show today's events"), () => unfold(Boolean(news.hidden)), {
    "aria-expanded": "true",
  });
  const over = h("div", { class: "stage-news" }, headline, fold, news);
  const map = h("div", { class: "stage-map" });
  const tools = h("div", { class: "stage-tools" });
  const toolbar = h("div", { class: "stage-toolbar" });
  const foot = h("div", { class: "stage-foot" }, tools, toolbar);
  const stage = h("div", { class: "stage" }, over, map, foot);
  const side = h("section", { class: "stage-side", tabindex: 0, "aria-label": _("Details") }, cards);
  const element = h("div", { class: "play campaign" }, stage, side);
  news.tabIndex = 0; // it scrolls

  /** @param {boolean} open */
  function unfold(open) {
    news.hidden = !open;
    fold.setAttribute("aria-expanded", String(open));
  }

  // The stage takes all the height that the bars above it leave, and a notice may come among those at any time.
  const resizes = new ResizeObserver(() => {
    const above = `${Math.round(element.getBoundingClientRect().top + scrollY)}px`;
    requestAnimationFrame(() => element.style.setProperty("--above", above));
  });
  resizes.observe(element);
  resizes.observe(document.body);

  return {
    element,
    map,
    tools,
    toolbar,
    unfold,
    toCards: () =>
      iconButton("down", _("More actions, and the journal"), () => side.scrollIntoView(), {
        class: "icon-button to-cards",
      }),
    /** @returns {Area} How much of the map's edges is under the news and the tools. */
    covered() {
      const beside = wide.matches && over.offsetHeight > stage.offsetHeight / 4;
      return {
        left: beside ? over.offsetWidth : 0,
        top: beside ? 0 : over.offsetHeight,
        right: 0,
        bottom: foot.offsetHeight,
      };
    },
  };
}
