/** The map of an expedition in play. */

import { backdropIn } from "../saves/pictures.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { createBackdropLoader } from "./backdrop-loader.js";
import { hexName } from "./geometry.js";
import { createViewer } from "./viewer.js";

/**
 * @param {Saved} saved
 * @returns {(picture: Picture, actionButton: (action: PlayAction) => HTMLElement, act: (command: Values) => void) =>
 *   ReturnType<typeof createCrawl>} Makes this expedition's map, once Python has described it.
 */
export const crawlFor = (saved) => (picture, actionButton, act) =>
  createCrawl(picture, backdropIn(saved.body), actionButton, act);

/**
 * @param {Picture} picture
 * @param {Backdrop | undefined} backdrop
 * @param {(action: PlayAction) => HTMLElement} actionButton
 * @param {(command: Values) => void} act
 */
function createCrawl(picture, backdrop, actionButton, act) {
  let playing = false;
  let placed = false;
  const viewer = createViewer((hex) => playing && act({ type: "go", hex: hexName(hex) }));
  const below = h("div", { class: "stack" });
  const loader = createBackdropLoader(viewer);
  viewer.setPicture(picture, true);
  loader.show(backdrop);

  return {
    element: h("div", { class: "card stack map-card steady" }, viewer.element, below),
    /** @param {PlayView} view */
    show({ map, controls }) {
      if (!map) return;
      const near = controls?.near ?? [];
      viewer.setMarks({ ...map, near });
      // The players' picture starts afresh, or its framing would show where the referee has been looking.
      if (!placed || (playing && !controls)) viewer.closeUp(map.party.at);
      else viewer.reveal([map.party.at, ...near]);
      [placed, playing] = [true, Boolean(controls)];
      const hint = controls && _("Tap a neighbour to go there, or a far hex for a goal.");
      fill(
        below,
        loader.trouble,
        controls?.onward && actionButton(controls.onward),
        h("div", { class: "table-head" }, h("p", { class: "help" }, hint), viewer.controls),
      );
    },
  };
}
