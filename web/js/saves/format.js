/** The shape of a save, in storage and in a file. docs/saves.md describes it. */

import { download, readText } from "../files.js";
import { isRecord, shallow } from "../forms/values.js";
import { _ } from "../i18n.js";
import { site } from "../site.js";

const VERSION = 1;
export const LONGEST_NAME = 80;
const MOST_MEGABYTES = 50;
const MOST_DOCUMENTS = 1000;
const DEEPEST = 10;

/**
 * @param {Pick<Saved, "kind" | "game" | "name" | "body">} content
 * @returns {Saved}
 */
export function fresh({ kind, game, name, body }) {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
  return { version: VERSION, id, revision: 0, updated: Date.now(), kind, game, name, body };
}

/**
 * What keeps a record from being opened, if anything does. What is inside a log is for Python to check.
 * @param {any} record
 */
export function faultOf(record) {
  if (record?.version > VERSION) return _("This was saved by a newer Farstride. Update the app to open it.");
  const { version, kind, game, name, body } = isRecord(record) ? record : {};
  const wholeBody = isRecord(body) && shallow(body, DEEPEST) && hasShape(kind, body);
  const known =
    typeof kind === "string" &&
    Object.hasOwn(site.saves, kind) &&
    typeof game === "string" &&
    Object.hasOwn(site.saves[kind] ?? {}, game);
  return version === VERSION && known && typeof name === "string" && wholeBody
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

/**
 * A record that can't be opened is written whole, so that nothing in it is lost.
 * @param {any[]} records
 */
export function exportFile(records) {
  const documents = records.map((one) =>
    faultOf(one) ? one : { kind: one.kind, game: one.game, name: one.name, body: one.body },
  );
  const name =
    records.length === 1 && typeof records[0].name === "string" ? records[0].name : "farstride-saves";
  download(name, "json", JSON.stringify({ format: "farstride", version: VERSION, documents }));
}

/**
 * Throws an error whose message is for the user, if the file as a whole can't be read.
 * @param {File} file
 * @returns {Promise<any[]>} Records for `faultOf` to judge.
 */
export async function importFile(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(_("This file is over the limit of {n} MB.", { n: MOST_MEGABYTES }));
  const text = await readText(file).catch(() => {
    throw new Error(_("This file is not text in UTF-8 or UTF-16."));
  });
  let content;
  try {
    content = JSON.parse(text);
  } catch (error) {
    throw new Error(
      _("This file is cut off, or is not JSON: {cause}", {
        cause: /** @type {Error} */ (error).message.slice(0, 120),
      }),
    );
  }
  if (content?.format !== "farstride") throw new Error(_("This is not a Farstride save."));
  if (content.version > VERSION) throw new Error(String(faultOf(content)));
  const { version, documents } = content;
  if (version !== VERSION || !Array.isArray(documents) || documents.length === 0)
    throw new Error(String(faultOf(null)));
  if (documents.length > MOST_DOCUMENTS)
    throw new Error(_("A file may hold {n} saves at most.", { n: MOST_DOCUMENTS }));
  return documents.map((one) => ({ version, ...one }));
}
