/** Changing a figure where it stands on the reference page. The change goes into the user's own pack. */

import { ownPack, setOwnPack } from "../packs/choice.js";
import { noteStep } from "../packs/history.js";
import { keepNew } from "../packs/library.js";
import { editPart } from "../packs/part-sheet.js";
import { createKeeper } from "../saves/keeper.js";
import { inTurn, load, unsaved } from "../saves/store.js";
import { move } from "../saves/trash.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { dismiss, toast } from "../shared/toasts.js";
import { button } from "../shared/widgets.js";

const SECONDS_TO_UNDO = 12;

/**
 * Under someone else's pack, the change goes into a copy of that, which becomes the user's own.
 * @param {ReferencePage} page
 * @param {string} path
 * @param {{redraw: () => Promise<void>, signal: AbortSignal}} view
 */
export function editFigure(page, path, { redraw, signal }) {
  const game = page.game.key;
  const isForeign = (page.pack ?? "") !== page.usual;
  /** @type {Saved | undefined} */
  let saved;

  async function read() {
    const own = isForeign ? undefined : ownPack(game);
    saved = own && (await load(own.id)).saved;
    if (!saved || saved.body.text === own?.text)
      return { pack: (isForeign ? page.pack : (own?.text ?? page.built)) || null };
    return {
      errors: [
        { field: "pack", message: _("The text of your rules has a mistake. Mend it in their editor first.") },
      ],
    };
  }

  /** @type {import("../packs/part-sheet.js").Target["write"]} */
  async function write(edited) {
    const [earlier, before] = [ownPack(game), saved];
    if (before?.body.text === edited.pack) return;
    const after = before ? await replace(before, edited.pack) : await keepNew(edited);
    await redraw();

    async function undo() {
      dismiss("pack");
      const { saved: present } = await load(after.id);
      if (!present || present.body.text !== after.body.text)
        return toast("pack", [_("The rules have been changed since.")], 6);
      if (before) await replace(present, before.body.text);
      else {
        setOwnPack(game, earlier ?? null);
        unsaved.delete(after.id);
        await inTurn(() => move(after.id, "documents", "trash").catch(console.warn));
      }
      await redraw();
    }
    const words = unsaved.has(after.id)
      ? _("Not saved. The change lasts until the tab is closed.")
      : before
        ? _("Saved in “{name}”.", { name: after.name })
        : _("Saved as new rules: “{name}”.", { name: after.name });
    toast("pack", [h("span", {}, words), button(_("Undo"), undo, { "data-once": true })], SECONDS_TO_UNDO);
    signal.addEventListener("abort", () => dismiss("pack"));
  }

  return editPart({ game, read, write, signal }, path);
}

/** @type {(saved: Saved, text: string) => Promise<Saved>} */
async function replace(saved, text) {
  const keeper = createKeeper(saved);
  noteStep(saved, saved.body.text);
  await keeper.save({ body: { text } });
  noteStep(keeper.saved, text);
  setOwnPack(saved.game, { id: keeper.saved.id, text });
  return keeper.saved;
}
