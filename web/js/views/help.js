/** The referee's guide in brief, with the way to each page and to the manual. */

import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { recall } from "../shared/memory.js";
import { root, site } from "../shared/site.js";
import { link } from "../shared/widgets.js";

/**
 * @param {HelpPage} page
 * @returns {View}
 */
export function mount({ description, steps }) {
  const game = [recall("game"), "bx"].find((key) => Object.hasOwn(site.saves.hexcrawl ?? {}, key));
  /** @param {HelpStep} step */
  const card = (step) =>
    h(
      "li",
      { class: "card stack" },
      h("h2", {}, h("span", { class: "badge" }, icon(step.icon)), step.title),
      h("p", {}, step.text),
      h(
        "div",
        { class: "actions" },
        link(step.route.replace("./", `${game}/`), { class: "button" }, step.action),
        h("a", { href: `${root}manual/guide.html#${step.section}` }, _("Manual (in English)")),
      ),
    );
  const element = h(
    "div",
    {},
    h("div", { class: "page-head" }, h("h1", {}, description)),
    h("ol", { class: "help-steps" }, steps.map(card)),
  );
  return { element };
}
