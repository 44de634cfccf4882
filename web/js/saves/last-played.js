/** The campaign, expedition or skirmish that was last played. */

import { loadAll } from "./all.js";
import { faultOf, routeOf } from "./format.js";
import { nameOf } from "./labels.js";

/** @type {Record<string, string>} */
const ICONS = { hexcrawl: "map", expedition: "tent", table: "people" };

export async function lastPlayed() {
  const { records } = await loadAll();
  const saved = records.find((one) => Object.hasOwn(ICONS, one.kind) && !faultOf(one));
  return saved && { route: routeOf(saved), name: nameOf(saved), icon: String(ICONS[saved.kind]) };
}
