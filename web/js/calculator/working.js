/** Why the answer is what it is: the steps, the rules to keep in mind, and the rulings that it rests on. */

import { fill, h } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { embedded } from "../shared/site.js";
import { disclosure, link, wide } from "../shared/widgets.js";

/** It stays as the user left it from page to page. */
let unfolded = wide.matches && !embedded;

/** @param {CalculatorPage} page */
export function createWorking({ game, rules }) {
  const count = h("span", { class: "aside" });
  const body = h("div", { class: "working" });
  const title = h("span", {}, _("Why"), " ", count);

  /** @param {{rule: string, text: string, kind?: string}} entry */
  const line = ({ rule, text, kind }) =>
    h(
      "li",
      { "data-rule": rule, class: kind === "house" && "house-step" },
      text,
      " ",
      Object.hasOwn(rules, rule) &&
        link(
          `${game.key}/reference/#${rule === "house" ? "topic-house" : rule}`,
          { class: "cite" },
          rules[rule],
        ),
    );

  const element = disclosure(title, { open: unfolded }, body);
  element.addEventListener("toggle", () => {
    unfolded = element.open;
  });

  return {
    element,
    /** @param {Answer} answer */
    show({ steps, rulings }) {
      const reminders = steps.filter((step) => step.kind === "reminder");
      const n = rulings.length;
      const house = steps.filter((step) => step.kind === "house").length;
      const rests = n > 0 && ngettext("rests on {n} ruling", "rests on {n} rulings", n);
      fill(count, house > 0 ? ngettext("uses {n} house rule", "uses {n} house rules", house) : rests);
      fill(
        body,
        h("ol", { class: "steps" }, steps.filter((step) => step.kind !== "reminder").map(line)),
        reminders.length > 0 && [
          h("h2", { class: "label" }, _("Keep in mind")),
          h("ul", {}, reminders.map(line)),
        ],
        n > 0 && [
          h("h2", { class: "label" }, _("Our rulings, where the book is silent")),
          h("ul", { class: "rests-on" }, rulings.map(line)),
        ],
      );
    },
  };
}
