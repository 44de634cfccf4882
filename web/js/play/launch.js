/** Starts an expedition and opens it. */

import { visit } from "../app/router.js";
import { ownRulings } from "../calculator/state.js";
import { unusedName } from "../saves/all.js";
import { fresh, LOG_VERSION, routeOf } from "../saves/format.js";
import { createKeeper } from "../saves/keeper.js";
import { backdropIn, keepPicture } from "../saves/pictures.js";
import { h } from "../shared/dom.js";
import { guard } from "../shared/guard.js";
import { _ } from "../shared/i18n.js";
import { listing } from "../shared/listing.js";
import { memoryOf } from "../shared/memory.js";
import { openSheet } from "../shared/sheet.js";
import { address } from "../shared/site.js";
import { toast } from "../shared/toasts.js";
import { createSession } from "./session.js";

/** @type {Promise<void> | undefined} */
let launching;

/**
 * @param {"expedition" | "hexcrawl"} kind
 * @param {string} game
 * @param {string | undefined} name Without one, it is named after its way.
 * @param {{calculator?: string, inputs?: Values, rulings?: Values, pack?: string | null, known?: string}} from
 * @returns {Promise<void>}
 */
export async function launch(kind, game, name, from) {
  if (kind === "hexcrawl" && !from.known)
    return askKnown((known) => launch(kind, game, name, { ...from, known }));
  // The first two taps may both have waited for this module, and so have passed no guard.
  launching ??= guard(start(kind, game, name, from)).finally(() => {
    launching = undefined;
  });
  return launching;
}

/** @type {(game: string, pack?: string | null, name?: string) => Promise<void>} On the example map, with its key. */
export const launchExample = (game, pack, name = _("The example campaign")) =>
  launch("hexcrawl", game, name, { calculator: `${game}.route`, pack, known: "roads" });

/** @param {(known: string) => Promise<void>} choose */
function askKnown(choose) {
  if (document.querySelector(".first-known")) return;
  /** @type {(known: string, label: string, about: string) => HTMLElement} */
  const choice = (known, label, about) =>
    listing(label, about, () => {
      close();
      choose(known);
    });
  const close = openSheet(
    _("What do the players know?"),
    h(
      "div",
      { class: "listings first-known" },
      choice("roads", _("The roads and towns"), _("The rest is under fog until they see it.")),
      choice("sight", _("Only what they can see"), _("All but their surroundings is under fog.")),
      choice("all", _("The whole map"), _("There is no fog. The key is still yours alone.")),
    ),
  );
}

/** @type {typeof launch} */
async function start(kind, game, name, from) {
  const rulings = { ...ownRulings(memoryOf(game)), ...from.rulings };
  const { events, view, errors } = await createSession(kind, game, { log: [], cursor: 0 }).act({
    ...from,
    rulings,
  });
  if (!events) return toast("launch", [errors?.[0]?.message], 6);
  // Python knows nothing of a map's picture, so the page notes it in the first event.
  const backdrop = backdropIn(from.inputs?.map);
  if (backdrop) {
    events[0] = { ...events[0], backdrop };
    await keepPicture(backdrop.picture);
  }
  const saved = fresh({
    kind,
    game,
    name: await unusedName(
      name ?? /** @type {PlayView | undefined} */ (view)?.controls?.name ?? _("Expedition"),
      (other) => other.body?.log,
    ),
    body: { log: events, cursor: events.length },
    version: LOG_VERSION,
  });
  await createKeeper(saved).save({});
  await visit(address(routeOf(saved)), "tap");
}
