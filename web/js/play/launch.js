/** Starts an expedition and opens it. */

import { ownRulings } from "../calculator/state.js";
import { guard } from "../guard.js";
import { memoryOf } from "../memory.js";
import { visit } from "../router.js";
import { fresh, routeOf } from "../saves/format.js";
import { createKeeper } from "../saves/keeper.js";
import { address } from "../site.js";
import { toast } from "../toasts.js";
import { createSession } from "./session.js";

/** @type {Promise<void> | undefined} */
let launching;

/**
 * @param {"expedition" | "hexcrawl"} kind
 * @param {string} game
 * @param {string} name
 * @param {{calculator?: string, inputs?: Values, rulings?: Values, pack?: string | null}} from
 * @returns {Promise<void>}
 */
export function launch(kind, game, name, from) {
  // The first two taps may both have waited for this module, and so have passed no guard.
  launching ??= guard(start(kind, game, name, from)).finally(() => {
    launching = undefined;
  });
  return launching;
}

/** @type {typeof launch} */
async function start(kind, game, name, from) {
  const rulings = { ...ownRulings(memoryOf(game)), ...from.rulings };
  const { events, errors } = await createSession(kind, game, { log: [], cursor: 0 }).act({
    ...from,
    rulings,
  });
  if (!events) return toast("launch", [errors?.[0]?.message], 6);
  const saved = fresh({ kind, game, name, body: { log: events, cursor: events.length } });
  await createKeeper(saved).save({});
  await visit(address(routeOf(saved)), "tap");
}
