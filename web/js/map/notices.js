/** What is said under a map: what its file had that was left out, how it was read, and the referee's notes. */

import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { disclosure, notice } from "../shared/widgets.js";

/**
 * @param {AboutMap} about
 * @param {boolean} opened The map has just been opened, and not painted.
 */
export function mapNotices({ left_out, notes, referee_notes }, opened) {
  const key = referee_notes.map(({ heading, text }) => [
    h("h3", {}, heading),
    ...text.split("\n").map((paragraph) => h("p", {}, paragraph)),
  ]);
  return [
    ...(opened ? left_out : []).map((text) => notice(text)),
    ...(opened ? notes : []).map((text) => h("p", { class: "help" }, text)),
    key.length > 0 && disclosure(_("The referee's notes"), {}, h("div", { class: "stack" }, key.flat())),
  ];
}
