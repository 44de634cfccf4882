/** The answer: its headline, which stays in view, then its odds and other values. */

import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { notice } from "../shared/widgets.js";
import { chart, phrase, strip } from "./charts.js";

/** Many letters, or one word that a narrow phone would have to break. */
const LONG_HEADLINE = /.{14}|\S{10}/;
const MOST_FACES = 6;

/** @param {(answer: Answer) => import("../shared/dom.js").Child[]} pictures What goes between the headline's odds and the rest. */
export function createAnswer(pictures) {
  const headline = h("div", { class: "headline", role: "status" });
  const body = h("div", { class: "answer-body" });
  /** A frame that sizes itself never scrolls, so its headline can't follow the form. This repeats it below. */
  const echo = h("p", { class: "echo", "aria-hidden": "true" });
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
    echo,

    /** @param {Answer} answer */
    show(answer) {
      const [first, ...others] = answer.display.values;
      if (!first) return;
      const leading = answer.display.values.find(
        ({ bars, chart }) => bars && (chart !== "meter" || bars === first.bars),
      );
      headline.dataset.tone = first.tone ?? "";
      headline.classList.toggle("long", !first.unit && LONG_HEADLINE.test(phrase(first)));
      const faces = answer.rolls.flatMap((roll) => roll.faces);
      const listed = faces.slice(0, MOST_FACES).join(", ") + (faces.length > MOST_FACES ? "…" : "");
      const dice =
        faces.length > 0 && h("span", { class: "aside" }, _("with dice: {faces}", { faces: listed }));
      fill(
        headline,
        h("span", { class: "label" }, first.label, dice),
        figure(first),
        first.bars && first.chart !== "columns" && strip(first),
      );
      fill(echo, h("span", { class: "label" }, first.label), " ", h("strong", {}, phrase(first)));
      fill(
        body,
        answer.steps.filter((step) => step.kind === "warning").map((step) => notice(step.text)),
        first.bars && chart(first),
        pictures(answer),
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
     * @param {import("../shared/dom.js").Child} text
     */
    showInstead(label, text) {
      headline.dataset.tone = "";
      fill(headline, h("span", { class: "label" }, label), h("span", { class: "instead" }, text));
      this.outdate();
    },

    /** @param {import("../shared/dom.js").Child[]} claim Stands for the answer until there is one. */
    showClaim(claim) {
      fill(headline, claim);
    },

    /** What is on show no longer matches the form, and must not be read as the answer. */
    outdate() {
      fill(echo, "…");
      for (const element of [headline, body].flatMap((part) => [
        ...part.querySelectorAll("[data-value], [data-odds]"),
      ])) {
        for (const name of ["data-value", "data-exact", "data-odds"]) element.removeAttribute(name);
      }
    },
  };
}

/** @param {Shown | (Tile & Pick<Shown, "icon">)} value */
export function figure(value) {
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
