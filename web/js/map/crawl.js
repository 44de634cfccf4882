/** The map of an expedition in play. */

import { fill, h } from "../dom.js";
import { hexName } from "./geometry.js";
import { createViewer } from "./viewer.js";

/**
 * @param {Picture} picture
 * @param {(action: PlayAction) => HTMLElement} actionButton
 * @param {(command: Values) => void} act
 */
export function createCrawl(picture, actionButton, act) {
  let playing = false;
  let placed = false;
  const viewer = createViewer((hex) => playing && act({ type: "go", hex: hexName(hex) }));
  const below = h("div", { class: "stack" });
  viewer.setPicture(picture, true);

  return {
    element: h("div", { class: "card stack map-card steady" }, viewer.element, below),
    /** @param {PlayView} view */
    show({ map, hint, onward, headings }) {
      if (!map) return;
      playing = Boolean(hint);
      viewer.setMarks(map);
      if (placed) viewer.reveal([map.party.at, ...map.near]);
      else viewer.closeUp(map.party.at);
      placed = true;
      fill(
        below,
        headings && [
          h("p", { class: "secret help" }, headings.label),
          h("div", { class: "headings" }, [...headings.choices, ...headings.others].map(actionButton)),
        ],
        onward && actionButton(onward),
        h("div", { class: "table-head" }, h("p", { class: "help" }, hint), viewer.controls),
      );
    },
  };
}
