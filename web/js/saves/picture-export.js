/** Pictures as they travel in a save file: each is a document of its own, beside the saves that name it. */

import { _ } from "../shared/i18n.js";
import { toast } from "../shared/toasts.js";
import { nameOf } from "./labels.js";
import { backdropIn, PICTURE_VERSION, readPicture } from "./pictures.js";

/** Bytes are put into base64 this many at a time. It is a multiple of three, so the parts can be joined. */
const PART = 3 * 8192;

/** @param {any} record */
export const withoutPicture = (record) =>
  _("{name}: its picture is missing, so its terrain is drawn instead.", { name: nameOf(record) });

/**
 * One document for each picture that these records name.
 * @param {any[]} records
 */
export async function pictureDocuments(records) {
  const documents = [];
  for (const [id, record] of new Map(records.map((one) => [backdropIn(one?.body)?.picture, one]))) {
    if (!id) continue;
    const picture = await readPicture(id);
    if (!picture) toast("no picture", [withoutPicture(record)], 8);
    else
      documents.push({
        version: PICTURE_VERSION,
        kind: "picture",
        id,
        name: nameOf(record),
        type: picture.type,
        base64: encoded(picture.bytes),
      });
  }
  return documents;
}

/** @param {ArrayBuffer} bytes */
function encoded(bytes) {
  const [view, parts] = [new Uint8Array(bytes), /** @type {string[]} */ ([])];
  for (let at = 0; at < view.length; at += PART)
    parts.push(btoa(Reflect.apply(String.fromCharCode, null, view.subarray(at, at + PART))));
  return parts.join("");
}
