/** Says above a page that house rules are on, whose they are, and how to get back to one's own. */

import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { pack as packed } from "../shared/packing.js";
import { address, embedded } from "../shared/site.js";
import { button, link, notice } from "../shared/widgets.js";

/** @type {(game: string, name: string) => string} */
export const packLabel = (game, name) =>
  game === "custom" ? _("Game: {name}", { name }) : _("House rules: {name}", { name });

/**
 * @param {Page} page
 * @param {() => void} leave Goes back to the user's own rules.
 */
export function packBanner({ game, pack, house, usual, earlier, refused }, leave) {
  const foreign = !embedded && usual !== undefined && (pack ?? "") !== usual;
  const trouble =
    refused &&
    notice(_("Those house rules can't be used, and are left out. {cause}", { cause: refused }), null, "bad");
  if (!game || !(house || foreign)) return trouble ? h("div", { class: "notices house" }, trouble) : null;
  const label = packLabel(game.key, house ?? "");
  const name = pack ? link(`${game.key}/pack/`, {}, label) : _("By the book");
  if (pack && name instanceof HTMLAnchorElement && (foreign || embedded)) {
    packed({ pack }).then((state) => {
      if (state) name.href = `${address(`${game.key}/pack/`)}#z=${state}`;
    });
  }
  const whose = earlier
    ? _("These are your rules as they were when this link or save was made.")
    : _("For this link or save only. Your own settings are as they were.");
  return h(
    "div",
    { class: "notices house" },
    trouble,
    h(
      "div",
      { class: "house-bar", "data-pack": house },
      icon("pen"),
      h("p", {}, name, foreign && h("span", { class: "help" }, whose)),
      foreign && button(_("Use my rules"), leave, { kind: "quiet" }),
    ),
  );
}
