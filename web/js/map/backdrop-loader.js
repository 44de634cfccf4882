/** Fetches a saved map's picture from storage for its viewer, and says so if it is missing or not saved. */

import { isStored, keepPicture, loadPicture } from "../saves/pictures.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { notice } from "../shared/widgets.js";
import { decode, placed } from "./backdrop.js";

/** @type {{id: string, levels: Promise<Pyramid | undefined>} | undefined} A route and its expedition share it. */
let last;

/** @param {string} id */
async function levelsOf(id) {
  if (last?.id !== id)
    last = {
      id,
      levels: loadPicture(id)
        .then((file) => file && decode(file))
        .catch(() => undefined),
    };
  const levels = await last.levels;
  if (!levels) last = undefined; // it may be imported yet
  return levels;
}

/** @param {{setBackdrop: (backdrop: LoadedBackdrop | undefined) => void}} viewer */
export function createBackdropLoader(viewer) {
  const trouble = h("div", { class: "notices" });
  /** @type {string | undefined} The backdrop that was last asked for, as JSON. */
  let wanted;

  /** @param {Backdrop | undefined} backdrop */
  async function show(backdrop) {
    const mine = JSON.stringify(backdrop);
    const isNew = mine !== wanted;
    wanted = mine;
    if (isNew) {
      viewer.setBackdrop(undefined);
      fill(trouble);
    }
    if (!backdrop) return;
    const levels = await levelsOf(backdrop.picture);
    if (mine !== wanted) return;
    if (!levels)
      return fill(
        trouble,
        notice(
          _(
            "This map's picture isn't on this device, so its terrain is drawn instead. Import a save that has the picture.",
          ),
        ),
      );
    if (isNew || trouble.hasChildNodes()) viewer.setBackdrop(placed(levels, backdrop.fit));
    await keepPicture(backdrop.picture); // like a save, a picture tries storage again at each change
    const unsaved = _(
      "The picture is not saved: there is no room for it on this device. Export this save to keep it.",
    );
    if (mine === wanted) fill(trouble, !isStored(backdrop.picture) && notice(unsaved, null, "bad"));
  }

  return { trouble, show };
}

/** @param {Backdrop} [backdrop] */
export async function loadBackdrop(backdrop) {
  const levels = backdrop && (await levelsOf(backdrop.picture));
  return levels && placed(levels, backdrop.fit);
}
