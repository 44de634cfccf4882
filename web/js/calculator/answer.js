/** The answer: its headline, which stays in view, then its odds and other values. */

import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { notice } from "../widgets.js";
import { chart, phrase, strip } from "./charts.js";

const LONG_HEADLINE = 13;

export function createAnswer() {
  const headline = h("div", { class: "headline", role: "status" });
  const body = h("div", { class: "answer-body" });
  /** Charts that the user has opened or closed. */
  const opened = new Map();

  /**
   * @param {Shown} value
   * @param {boolean} leading Whether its chart is the answer's first, which starts open.
   */
  function tile(value, leading) {
    const face = [h("span", { class: "label" }, value.label), figure(value)];
    if (!value.bars) return h("div", { class: "tile" }, face);
    if (value.chart === "meter")
      return h("div", { class: "tile", "data-odds": value.name }, face, strip(value));
    const open = opened.get(value.name) ?? leading;
    const details = h("details", { class: "tile", open }, h("summary", {}, face, icon("down")), chart(value));
    details.firstChild?.addEventListener("click", () => opened.set(value.name, !details.open));
    return details;
  }

  return {
    headline,
    body,

    /** @param {Answer} answer */
    show(answer) {
      const [first, ...others] = answer.display.values;
      if (!first) return;
      const leading = answer.display.values.find(({ bars }) => bars);
      headline.dataset.tone = first.tone ?? "";
      headline.classList.toggle("long", phrase(first).length > LONG_HEADLINE && !first.unit);
      fill(headline, h("span", { class: "label" }, first.label), figure(first), first.bars && strip(first));
      fill(
        body,
        answer.steps.filter((step) => step.kind === "warning").map((step) => notice(step.text)),
        first.bars && chart(first),
        others.length > 0 &&
          h(
            "div",
            { class: "tiles" },
            others.map((value) => tile(value, value === leading)),
          ),
      );
    },

    /**
     * There is no answer to show, and this says why.
     * @param {string} label
     * @param {string} text
     */
    showInstead(label, text) {
      headline.dataset.tone = "";
      fill(headline, h("span", { class: "label" }, label), h("span", { class: "instead" }, text));
      this.outdate();
    },

    /** What is on show no longer matches the form, and must not be read as the answer. */
    outdate() {
      for (const element of [headline, body].flatMap((part) => [
        ...part.querySelectorAll("[data-value], [data-odds]"),
      ])) {
        for (const name of ["data-value", "data-exact", "data-odds"]) element.removeAttribute(name);
      }
    },
  };
}

/** @param {Shown} value */
function figure(value) {
  const exact = value.exact === undefined ? {} : { "data-value": value.name, "data-exact": value.exact };
  return h(
    "span",
    { class: "figure", "data-tone": value.tone },
    h(
      "span",
      { class: "amount", ...exact },
      icon(value.icon),
      h("strong", {}, value.text),
      value.unit && h("span", { class: "unit" }, phrase({ text: "", unit: value.unit })),
    ),
    value.aside && h("span", { class: "aside" }, value.aside),
  );
}
