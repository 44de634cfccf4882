/** Says beside a save that the browser may erase it, and opens the way to a backup. */

import { fill, h } from "../shared/dom.js";
import { guardButtons } from "../shared/guard.js";
import { _ } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { loadAll } from "./all.js";
import { createBackupPanel } from "./backup.js";
import { askToKeep, isLasting } from "./lasting.js";

/**
 * Where storage is not lasting, makes the status a button that reads "Saved for now".
 * @param {HTMLElement} place Holds the status.
 * @param {HTMLElement} status
 * @param {boolean} [ask] Whether to ask the browser for lasting storage too.
 */
export async function markRisk(place, status, ask) {
  if (ask) askToKeep().then(() => markRisk(place, status));
  if (await isLasting()) return fill(place, status);
  if (status.parentElement !== place) return;
  const props = { type: "button", class: "button quiet", "aria-haspopup": "dialog", onclick: explain };
  // "for now" stands on a line of its own under "Saved", and is read as the end of that phrase.
  const mark = h("button", props, status, " ", h("u", {}, _("for now")));
  guardButtons(mark);
  fill(place, mark);
}

let opening = false;

async function explain() {
  if (opening) return;
  opening = true;
  const [panel, { records }] = await Promise.all([createBackupPanel(), loadAll()]);
  opening = false;
  panel.show(records);
  openSheet(_("Keep your saves safe"), panel.element);
}
