/** What is said under a map: what its file had that was left out, how it was read, and the referee's notes. */

import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { disclosure, notice } from "../shared/widgets.js";

/**
 * @param {AboutMap} about
 * @param {string[]} kept What was left out when the map's file was opened. It is folded away from then on.
 */
export function mapNotices({ left_out, doubts, notes, of_secrets, referee_notes }, kept) {
  const key = referee_notes.map(({ heading, text }) => [
    h("h3", {}, heading),
    ...text.split("\n").map((paragraph) => h("p", {}, paragraph)),
  ]);
  const earlier = kept.map((text) => h("p", {}, text));
  return [
    ...[...left_out, ...doubts].map((text) => notice(text)),
    ...[...notes, ...of_secrets].map((text) => h("p", { class: "help" }, text)),
    left_out.length === 0 &&
      earlier.length > 0 &&
      disclosure(_("What was left out"), {}, h("div", { class: "stack" }, earlier)),
    key.length > 0 && disclosure(_("The referee's notes"), {}, h("div", { class: "stack" }, key.flat())),
  ];
}
