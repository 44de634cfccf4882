/**
 * The pictures of maps. Each is stored once, under an id made from its bytes, and saves only name it.
 * They have a database of their own, so that listing the saves reads none of them, and an older release can still
 * open the saves' database.
 */

import { useDatabase } from "./database.js";

/** @typedef {{id: string, type: string, bytes: ArrayBuffer}} StoredPicture Not a Blob, which Safari can fail to store. */

/** Of a map that has a picture, and of a picture in a file. The release that knows neither says that they are newer. */
export const PICTURE_VERSION = 2;

const transact = useDatabase(" pictures", ["pictures"], (database) =>
  database.createObjectStore("pictures", { keyPath: "id" }),
);

/** @type {Map<string, StoredPicture>} Those that storage has not taken. They last as long as the tab. */
const unstored = new Map();
/** @type {StoredPicture | undefined} The one in use, in case another tab erases it meanwhile. */
let inUse;

addEventListener("beforeunload", (event) => unstored.size > 0 && event.preventDefault());

/**
 * The backdrop that a save's body names, if it names a sound one. A log has it in its first event.
 * @param {any} body
 * @returns {Backdrop | undefined}
 */
export function backdropIn(body) {
  const { picture, fit } = body?.backdrop ?? body?.log?.[0]?.backdrop ?? {};
  if (typeof picture !== "string" || !Array.isArray(fit) || fit.length !== 6) return undefined;
  const [a, b, c, d, e, f] = fit;
  const isSound =
    fit.every((n) => typeof n === "number" && Math.abs(n) < 1e6) && Math.abs(a * d - b * c) > 1e-12;
  return isSound ? { picture, fit: [a, b, c, d, e, f] } : undefined;
}

/**
 * The length and a 64-bit hash. The browser's own digests are missing on a site that is served without HTTPS.
 * @param {ArrayBuffer} bytes
 */
export function idOf(bytes) {
  const view = new Uint8Array(bytes);
  let [one, other] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < view.length; at += 1) {
    one = Math.imul(one ^ Number(view[at]), 0x01000193);
    other = Math.imul(((other << 13) | (other >>> 19)) ^ Number(view[at]), 0x85ebca6b);
  }
  return [view.length, one >>> 0, other >>> 0].map((part) => part.toString(36)).join("-");
}

/** @param {string} id */
export const isStored = (id) => !unstored.has(id);

/**
 * Stores a picture, unless it is stored already. If storage refuses, it is held in this tab.
 * @param {StoredPicture} picture
 * @returns {Promise<unknown>} The error, if there was one.
 */
export async function storePicture(picture) {
  inUse = picture;
  try {
    await transact("readwrite", (shelf, then) =>
      then(shelf("pictures").count(picture.id), (found) => found || shelf("pictures").put(picture)),
    );
    unstored.delete(picture.id);
    return undefined;
  } catch (error) {
    unstored.set(picture.id, picture);
    return error;
  }
}

/** @param {string} id Makes sure that a picture which this tab has is in storage too. */
export async function keepPicture(id) {
  const picture = held(id);
  if (picture) await storePicture(picture);
}

/** @param {string} id */
const held = (id) => unstored.get(id) ?? (inUse?.id === id ? inUse : undefined);

/** @type {(id: string) => Promise<StoredPicture | undefined>} */
export const readPicture = async (id) =>
  held(id) ??
  transact("readonly", (shelf, then, done) => then(shelf("pictures").get(id), done)).catch(() => undefined);

/** @param {string} id Of a picture that is to be shown. */
export async function loadPicture(id) {
  inUse = await readPicture(id);
  return inUse && new Blob([inUse.bytes], { type: inUse.type });
}

/**
 * Erases the picture of a save that has been erased, unless another save has it too, even a deleted or damaged one.
 * @param {any} erased
 * @param {{records: any[], deleted: any[], trouble?: string}} left All the other saves.
 */
export async function dropUnusedPicture(erased, { records, deleted, trouble }) {
  const id = backdropIn(erased.body)?.picture;
  if (!id || trouble || [...records, ...deleted].some((record) => JSON.stringify(record).includes(id)))
    return;
  unstored.delete(id);
  await transact("readwrite", (shelf) => shelf("pictures").delete(id)).catch(console.warn);
}
