/** Starts an expedition and opens it. */

import { visit } from "../router.js";
import { fresh, routeOf } from "../saves/format.js";
import { createKeeper } from "../saves/keeper.js";
import { address } from "../site.js";
import { toast } from "../toasts.js";
import { createSession } from "./session.js";

let launching = false;

/**
 * @param {"expedition" | "hexcrawl"} kind
 * @param {string} game
 * @param {string} name
 * @param {{calculator?: string, inputs?: Values, rulings?: Values, pack?: string | null}} from
 */
export async function launch(kind, game, name, from) {
  if (launching) return;
  launching = true;
  const { events, errors } = await createSession(kind, game, { log: [], cursor: 0 }).act(from);
  launching = false;
  if (!events) return toast("launch", [errors?.[0]?.message], 6);
  const saved = fresh({ kind, game, name, body: { log: events, cursor: events.length } });
  await createKeeper(saved).save({});
  await visit(address(routeOf(saved)), "tap");
}
