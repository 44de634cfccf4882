/** The save file, written and read in one place so that both keep to the same limits. docs/saves.md describes it. */

import { isRecord } from "../forms/values.js";
import { readText } from "../shared/files.js";
import { _ } from "../shared/i18n.js";
import { faultOf, VERSION } from "./format.js";

const MOST_MEGABYTES = 50;
const MOST_DOCUMENTS = 1000;
/** The bytes of a file that its saves may fill. The rest is for what surrounds them. */
const ROOM = MOST_MEGABYTES * 2 ** 20 - 1000;
/** A character of JSON takes three bytes at most when it is written inside a JSON string. */
const PIECE_LENGTH = Math.floor(ROOM / 3);

/** @typedef {{of: string, number: number, count: number, text: string}} Piece Of a save that no one file can hold. */

/** @param {Values} content */
const fileText = (content) => JSON.stringify({ format: "farstride", version: VERSION, ...content });

/**
 * What can't be opened as a save is written whole, so that nothing in it is lost: a damaged record, or a picture.
 * @param {any} record
 */
function documentOf(record) {
  const { kind, game, name, updated, body, version } = record;
  return faultOf(record)
    ? record
    : { kind, game, name, updated, body, ...(version !== VERSION && { version }) };
}

/**
 * The texts of as many files as these records need.
 * @param {any[]} records
 */
export function writeFiles(records) {
  /** @type {{documents: unknown[], bytes: number}[]} */
  const batches = [];
  /** @type {Piece[]} */
  const pieces = [];
  for (const record of records) {
    const document = documentOf(record);
    const text = JSON.stringify(document);
    const bytes = new Blob([text, ","]).size;
    const last = batches.at(-1);
    if (bytes > ROOM) pieces.push(...cut(text, `${record.id} ${record.updated}`));
    else if (last && last.documents.length < MOST_DOCUMENTS && last.bytes + bytes <= ROOM) {
      last.documents.push(document);
      last.bytes += bytes;
    } else batches.push({ documents: [document], bytes });
  }
  return [...batches.map(({ documents }) => ({ documents })), ...pieces.map((piece) => ({ piece }))].map(
    fileText,
  );
}

/** @type {(text: string, of: string) => Piece[]} */
function cut(text, of) {
  const count = Math.ceil(text.length / PIECE_LENGTH);
  return Array.from({ length: count }, (_each, at) => ({
    of,
    number: at + 1,
    count,
    text: text.slice(at * PIECE_LENGTH, (at + 1) * PIECE_LENGTH),
  }));
}

/**
 * @param {File[]} files
 * @returns {Promise<{batches: any[][], problems: string[]}>} Each file's records, for `faultOf` to judge, and why
 *   any file could not be read.
 */
export async function readFiles(files) {
  const [batches, problems] = [/** @type {any[][]} */ ([]), /** @type {string[]} */ ([])];
  /** @type {Map<string, Map<number, Piece>>} */
  const cutSaves = new Map();
  for (const file of files) {
    try {
      const { documents, piece } = await readFile(file);
      if (documents) batches.push(documents);
      if (piece) cutSaves.set(piece.of, (cutSaves.get(piece.of) ?? new Map()).set(piece.number, piece));
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      problems.push(files.length > 1 ? `${file.name}: ${message}` : message);
    }
  }
  for (const found of cutSaves.values()) {
    const pieces = [...found.values()].sort((a, b) => a.number - b.number);
    try {
      if (pieces.length !== pieces[0]?.count)
        throw new Error(_("A large save is split over several files. Import them all together."));
      batches.push([parsed(pieces.map(({ text }) => text).join(""))]);
    } catch (error) {
      problems.push(/** @type {Error} */ (error).message);
    }
  }
  return { batches: batches.map((batch) => batch.map((one) => ({ version: VERSION, ...one }))), problems };
}

/**
 * Throws an error whose message is for the user, if the file as a whole can't be read.
 * @param {File} file
 * @returns {Promise<{documents?: any[], piece?: Piece}>}
 */
async function readFile(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(_("This file is over the limit of {n} MB.", { n: MOST_MEGABYTES }));
  const text = await readText(file).catch(() => {
    throw new Error(_("This file is not text in UTF-8 or UTF-16."));
  });
  const content = parsed(text);
  if (content?.format !== "farstride") throw new Error(_("This is not a Farstride save."));
  if (content.version > VERSION) throw new Error(String(faultOf({ version: Infinity })));
  const { version, documents, piece } = content;
  if (version === VERSION && !documents && isRecord(piece)) return { piece: content.piece };
  if (version !== VERSION || !Array.isArray(documents) || documents.length === 0)
    throw new Error(String(faultOf(null)));
  if (documents.length > MOST_DOCUMENTS)
    throw new Error(_("A file may hold {n} saves at most.", { n: MOST_DOCUMENTS }));
  return { documents };
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = /** @type {Error} */ (error).message.slice(0, 120);
    throw new Error(_("This file is cut off, or is not JSON: {cause}", { cause }));
  }
}
