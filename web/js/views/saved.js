/** All that is saved on this device. */

import { createBackupPanel } from "../saves/backup.js";
import { createList } from "../saves/list.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";

/**
 * @param {HomePage} page
 * @returns {Promise<View>}
 */
export async function mount(page) {
  const lead = _("Plans, expeditions and games are saved on this device as you change them.");
  const backup = await createBackupPanel();
  backup.element.classList.add("card");
  const list = await createList(page.games, undefined, { changed: backup.show, exportAll: backup.make });
  return {
    element: h(
      "div",
      { class: "prose" },
      h("h1", {}, page.title),
      h("p", { class: "lead" }, lead),
      backup.element,
      list,
    ),
  };
}
