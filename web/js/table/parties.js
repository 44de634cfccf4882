/** A party's own panel: its name, saving it for the next game, and bringing or deleting a saved one. */

import { loadAll } from "../saves/all.js";
import { faultOf, fresh } from "../saves/format.js";
import { createKeeper } from "../saves/keeper.js";
import { storageTrouble, unsaved } from "../saves/store.js";
import { move } from "../saves/trash.js";
import { fill, h, uniqueId } from "../shared/dom.js";
import { guard } from "../shared/guard.js";
import { _, ngettext } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { openSheet } from "../shared/sheet.js";
import { toast } from "../shared/toasts.js";
import { button, iconButton, notice } from "../shared/widgets.js";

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
    saved.map((one) => savedRow(one, then({ type: "bring_party", saved: one.body }))),
  );
}

/**
 * A saved party, to bring or to delete. A deleted one can be restored here, or later from the saves.
 * @param {Saved} saved
 * @param {() => void} bring
 */
function savedRow(saved, bring) {
  const { id, name } = saved;
  const row = h("div", { class: "saved-party" });
  const inMemory = unsaved.has(id);

  /** @param {boolean} deleted */
  async function setDeleted(deleted) {
    try {
      if (!inMemory) await (deleted ? move(id, "documents", "trash") : move(id, "trash", "documents"));
      else if (deleted) unsaved.delete(id);
      else unsaved.set(id, saved);
      draw(deleted);
    } catch (error) {
      fill(row, notice(storageTrouble(error), null, "bad"));
    }
  }

  /** @param {boolean} deleted */
  function draw(deleted) {
    const label = uniqueId();
    const toggle = () => guard(setDeleted(!deleted));
    const props = { "data-focus": "delete", "aria-describedby": label };
    fill(
      row,
      deleted
        ? [h("p", { id: label }, _("Deleted: {name}", { name })), button(_("Undo"), toggle, props)]
        : [
            button(name, bring, { icon: "people", id: label }),
            iconButton("trash", _("Delete"), toggle, props),
          ],
    );
  }

  draw(false);
  return row;
}

/**
 * An earlier party of that name is never replaced: it may be someone else's.
 * @param {string} game
 * @param {NonNullable<PlayReply["keep"]>} party
 */
export async function keepParty(game, { name, body, left_out }) {
  const others = await savedParties();
  const twin = others.find(
    (one) => one.name.startsWith(name) && JSON.stringify(one.body) === JSON.stringify(body),
  );
  let free = name;
  for (let n = 2; others.some((one) => one.name === free); n += 1) free = `${name} (${n})`;
  if (!twin) {
    const keeper = createKeeper(fresh({ kind: "party", game, name: free, body }));
    await keeper.save({});
    if (keeper.trouble.hasChildNodes()) return void openSheet(name, keeper.trouble);
  }
  const words = h(
    "div",
    {},
    h("p", {}, _("Saved for the next game: {name}", { name: twin?.name ?? free })),
    left_out > 0 &&
      h("p", {}, ngettext("{n} removed figure is left out.", "{n} removed figures are left out.", left_out)),
  );
  toast("party", [icon("check"), words], left_out ? 6 : 3);
}
