/** The shape of a save. docs/saves.md describes it. */

import { isRecord, shallow } from "../forms/values.js";
import { _ } from "../shared/i18n.js";
import { site } from "../shared/site.js";

/** Of the file, and of a save that names no other. */
export const VERSION = 1;
/** Of a log, once this release has written an event in it. */
export const LOG_VERSION = 2;
export const LONGEST_NAME = 80;
const DEEPEST = 10;

/**
 * @param {Pick<Saved, "kind" | "game" | "name" | "body"> & {version?: number}} content
 * @returns {Saved}
 */
export function fresh({ kind, game, name, body, version = VERSION }) {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
  return { version, id, revision: 0, updated: Date.now(), kind, game, name, body };
}

/**
 * What keeps a record from being opened, if anything does. What is inside a log is for Python to check.
 * @param {any} record
 */
export function faultOf(record) {
  if (record?.version > LOG_VERSION)
    return _("This was saved by a newer Farstride. Update the app to open it.");
  const { version, kind, game, name, body } = isRecord(record) ? record : {};
  const wholeBody = isRecord(body) && shallow(body, DEEPEST) && hasShape(kind, body);
  const known =
    typeof kind === "string" &&
    Object.hasOwn(site.saves, kind) &&
    typeof game === "string" &&
    Object.hasOwn(site.saves[kind] ?? {}, game);
  return [VERSION, LOG_VERSION].includes(version) && known && typeof name === "string" && wholeBody
    ? undefined
    : _("This save is damaged, and can't be opened.");
}

/**
 * @param {unknown} kind
 * @param {Values} body
 */
function hasShape(kind, { inputs, rulings, figures, text, pack, log, cursor }) {
  if (!["string", "undefined"].includes(typeof pack)) return false;
  if (kind === "plan") return isRecord(inputs) && isRecord(rulings);
  if (kind === "map" || kind === "pack") return typeof text === "string";
  if (kind === "party") return Array.isArray(figures);
  return Array.isArray(log) && Number.isInteger(cursor) && cursor > 0 && cursor <= log.length;
}

/**
 * The page that opens it.
 * @param {Saved} saved
 */
export const routeOf = ({ kind, game, id }) => `${site.saves[kind]?.[game]}?id=${encodeURIComponent(id)}`;
