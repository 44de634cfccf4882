/** All that is saved on this device. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { createList } from "../saves/list.js";

/**
 * @param {HomePage} page
 * @returns {Promise<View>}
 */
export async function mount(page) {
  const lead = _(
    "Plans, expeditions and games are saved on this device as you change them. Export them to keep a copy, or to move them.",
  );
  return {
    element: h(
      "div",
      { class: "prose" },
      h("h1", {}, page.title),
      h("p", { class: "lead" }, lead),
      await createList(page.games),
    ),
  };
}
