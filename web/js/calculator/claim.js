/** The headline that a shared link carries, to be shown as the sender's until Python has given its own. */

import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";

/** Every release ignores a name that starts like this, so one that is not yet updated still opens the link. */
const NAME = "_said";
/** The most characters that it adds to a link. */
const LONGEST = 120;

/**
 * The link with the headline, without its label if need be. A headline that is too long is left out, never cut.
 * @type {(link: string, label: string, words: string) => string}
 */
export function withClaim(link, label, words) {
  const url = new URL(link);
  const claim = [`${words}|${label}`, words]
    .map((text) => `&${new URLSearchParams({ [NAME]: text })}`)
    .find((text) => text.length <= LONGEST);
  if (claim && url.search) url.search += claim;
  return url.href;
}

/**
 * The contents of the headline, if the address has one.
 * @param {string} href
 */
export function claimIn(href) {
  const [words, label] = (new URL(href).searchParams.get(NAME) ?? "").slice(0, LONGEST).split("|");
  if (!words) return undefined;
  return [
    h("span", { class: "label" }, label),
    h("span", { class: "claim" }, words),
    h("span", { class: "aside" }, _("The sender's answer. Checking it…")),
  ];
}
