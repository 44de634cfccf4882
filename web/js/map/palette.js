/** The chips that a brush is chosen from. */

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/**
 * @param {string} name Of the radio group.
 * @param {{key: string, label: string, icon?: string | null, ground?: string}} tool A terrain's has its `ground` colour.
 * @param {boolean} checked
 * @param {() => void} onchange
 */
export function brushChip(name, tool, checked, onchange) {
  return h(
    "label",
    { class: "chip" },
    h("input", { type: "radio", name, checked, onchange, "data-focus": tool.key }),
    h("span", { class: "swatch", "data-ground": tool.ground }, icon(tool.icon)),
    tool.label,
  );
}

/** @param {HTMLElement} row */
export function scrollToChosen(row) {
  const chip = row.querySelector(":checked")?.parentElement;
  if (chip) row.scrollLeft = chip.offsetLeft - row.offsetLeft - row.clientWidth / 3;
}
