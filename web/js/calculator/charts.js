/** Odds, drawn as bars. */

import { h } from "../shared/dom.js";
import { _, about } from "../shared/i18n.js";

const MOST_TICKS = 7;

/** @param {Worded} worded */
export function phrase({ text, unit }) {
  return unit === "%" ? _("{number}%", { number: text }) : unit ? `${text} ${unit}` : text;
}

/** @param {Shown} value */
export function chart(value) {
  const bars = value.bars ?? [];
  const props = { "data-odds": value.name, "aria-label": _("Odds: {label}", { label: value.label }) };
  return value.chart === "columns"
    ? columns(bars, props)
    : h("ul", { class: "bars", ...props }, bars.map(row));
}

/** @param {Bar} bar */
function row(bar) {
  return h(
    "li",
    { "data-key": bar.key, "data-chance": bar.chance, "data-tone": bar.tone, title: bar.chance },
    h("span", { class: "bar-name" }, phrase(bar)),
    h("span", { class: "bar-track" }, h("span", { class: "bar", "--share": Number(bar.share) })),
    h("span", { class: "bar-percent" }, bar.percent),
  );
}

/**
 * @param {Bar[]} bars
 * @param {import("../shared/dom.js").Props} props
 */
function columns(bars, props) {
  const tallest = bars.reduce((best, bar) => (bar.share > best.share ? bar : best));
  const every = Math.ceil(bars.length / MOST_TICKS);
  const reading = h("p", { class: "reading", "aria-hidden": "true" });
  const items = bars.map((bar, at) => {
    const said = about(bar.text, bar.percent);
    const read = () => {
      reading.textContent = said;
      for (const other of items) other.classList.toggle("read", other === items[at]);
    };
    const tick =
      at % every === 0 &&
      h("span", { class: "tick-label", "aria-hidden": "true" }, bar.key.replace("-", "−"));
    if (bar === tallest) reading.textContent = said;
    return h(
      "li",
      {
        "data-key": bar.key,

        class: bar === tallest && "read",
        onpointerenter: read,
      },
      h("span", { class: "column", "--share": bar.share / tallest.share }),
      h("span", { class: "unseen" }, said),
      tick,
    );
  });
  return h("div", { class: "columns" }, reading, h("ul", props, items));
}

/**
 * All the outcomes in one strip, for where there is no room for a chart.
 * @param {Shown} value
 */
export function strip(value) {
  const parts = (value.bars ?? []).map((bar) =>
    h("span", { "data-tone": bar.tone, "--share": Number(bar.share) }),
  );
  return h("span", { class: "strip", "aria-hidden": "true" }, parts);
}
