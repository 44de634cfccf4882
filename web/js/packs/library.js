/** The packs that are kept for one game: choosing which is on, and starting another. */

import { visit } from "../app/router.js";
import { askPython } from "../python/client.js";
import { loadAll, unusedName } from "../saves/all.js";
import { faultOf, fresh, routeOf } from "../saves/format.js";
import { createKeeper } from "../saves/keeper.js";
import { dateOf, nameOf } from "../saves/labels.js";
import { h } from "../shared/dom.js";
import { _, about, lang } from "../shared/i18n.js";
import { listing } from "../shared/listing.js";
import { openSheet } from "../shared/sheet.js";
import { address } from "../shared/site.js";
import { link } from "../shared/widgets.js";
import { ownPack, setOwnPack } from "./choice.js";
import { editPart } from "./part-sheet.js";

/** @param {Saved} saved */
function switchTo(saved) {
  setOwnPack(saved.game, { id: saved.id, text: saved.body.good ?? saved.body.text });
  return visit(address(routeOf(saved)), "tap");
}

/**
 * Saves a good text as a new pack, which is then the one that is on.
 * @param {Required<Omit<Edited, "form">>} edited
 */
export async function keepNew(edited) {
  const { game } = edited;
  const unused = await unusedName(edited.name, (other) => other.kind === "pack" && other.game === game);
  /** @type {EditRequest} */
  const renaming = { game, pack: edited.pack, action: "save", path: "name", values: { name: unused }, lang };
  const { pack, name } = {
    ...edited,
    ...(unused !== edited.name && (await askPython("edit", game, renaming))),
  };
  const keeper = createKeeper(fresh({ kind: "pack", game, name, body: { text: pack } }));
  await keeper.save({});
  setOwnPack(game, { id: keeper.saved.id, text: pack });
  return keeper.saved;
}

/** @type {(game: string, present: string | undefined, signal: AbortSignal) => Promise<void>} */
export const startPack = (game, present, signal) =>
  editPart(
    {
      game,
      signal,
      read: async () => ({ pack: present ?? null }),
      write: async (edited) => switchTo(await keepNew(edited)),
    },
    "new",
  );

/** @type {(game: string, switchOff: () => void) => Promise<void>} */
export async function choosePack(game, switchOff) {
  const { records } = await loadAll();
  if (document.querySelector("dialog[open]")) return;
  const own = ownPack(game);
  /** @type {(title: string, words: string, on: boolean, choose: () => unknown) => HTMLElement} */
  const choice = (title, words, on, choose) => {
    const chosen = () => {
      close();
      choose();
    };
    return listing(title, on ? about(_("In force"), words) : words, chosen, { "aria-current": on && "true" });
  };
  const packs = records.filter((one) => one.kind === "pack" && one.game === game && !faultOf(one));
  const [none, meaning] =
    game === "custom"
      ? [_("The example"), _("It comes with the site")]
      : [_("By the book"), _("No house rules")];
  const close = openSheet(
    _("Choose the rules"),
    h(
      "div",
      { class: "listings" },
      packs.map((one) => choice(nameOf(one), dateOf(one.updated), own?.id === one.id, () => switchTo(one))),
      choice(none, meaning, !own, switchOff),
    ),
    link("saved/", { class: "button quiet", onclick: () => close() }, _("Copy or delete them in Saves")),
  );
}
