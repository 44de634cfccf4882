/** A party's own panel: its name, saving it for the next game, and bringing a saved one. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { faultOf, fresh } from "../saves/format.js";
import { createKeeper, loadAll } from "../saves/keeper.js";
import { openSheet } from "../sheet.js";
import { toast } from "../toasts.js";
import { button } from "../widgets.js";

/** @returns {Promise<Saved[]>} */
const savedParties = async () =>
  (await loadAll()).records.filter((one) => one.kind === "party" && !faultOf(one));

/**
 * @param {string} name
 * @param {number} side
 * @param {Do} act
 */
export async function openParty(name, side, act) {
  const then = (/** @type {Values} */ command) => () => {
    close();
    act({ ...command, side });
  };
  const saved = await savedParties();
  const close = openSheet(
    name,
    button(_("Name and experience"), then({ type: "party" }), { icon: "pen" }),
    button(_("Save for the next game"), then({ type: "keep_party" }), { icon: "folder" }),
    saved.length > 0 && h("h3", { class: "label" }, _("Bring a saved party")),
    saved.map((one) => button(one.name, then({ type: "add_figures", saved: one.body }), { icon: "people" })),
  );
}

/**
 * An earlier party of that name is never replaced: it may be someone else's.
 * @param {string} game
 * @param {{name: string, body: Values}} party
 */
export async function keepParty(game, { name, body }) {
  const others = await savedParties();
  if (!others.some((one) => one.name.startsWith(name) && JSON.stringify(one.body) === JSON.stringify(body))) {
    const count = others.filter((one) => one.name.startsWith(name)).length;
    const keeper = createKeeper(
      fresh({ kind: "party", game, name: count ? `${name} (${count + 1})` : name, body }),
    );
    await keeper.save({});
    if (keeper.trouble.hasChildNodes()) return void openSheet(name, keeper.trouble);
  }
  toast("party", [icon("check"), _("Saved for the next game: {name}", { name })], 3);
}
