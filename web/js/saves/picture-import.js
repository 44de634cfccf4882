/** Takes the pictures out of save files that are being imported. */

import { _ } from "../shared/i18n.js";
import { loadAll } from "./all.js";
import { nameOf } from "./labels.js";
import { withoutPicture } from "./picture-export.js";
import { inspect } from "./picture-file.js";
import { backdropIn, idOf, PICTURE_VERSION, readPicture, storePicture } from "./pictures.js";
import { storageTrouble } from "./store.js";

/**
 * Parts the pictures in some files from their saves. A picture is stored only once a save that names it comes in.
 * @param {any[][]} batches
 * @param {string[]} problems Is added to.
 */
export async function takePictures(batches, problems) {
  /** @param {any} one */
  const isPicture = (one) => one.kind === "picture" && one.version === PICTURE_VERSION;
  /** @type {Map<string, import("./pictures.js").StoredPicture>} */
  const pictures = new Map();
  for (const document of batches.flat().filter(isPicture)) {
    try {
      const bytes = decoded(document.base64);
      if (idOf(bytes) !== document.id) throw new Error("It has been changed");
      pictures.set(document.id, { id: document.id, type: inspect(bytes).type, bytes });
    } catch {
      problems.push(`${nameOf(document)}: ${_("This picture is damaged or cut off, and can't be opened.")}`);
    }
  }
  const saves = batches.map((batch) => batch.filter((one) => !isPicture(one)));
  // A large export may have a picture in a file of its own, which is then imported after its save.
  if (pictures.size > 0)
    for (const record of (await loadAll()).records)
      if (pictures.has(backdropIn(record.body)?.picture ?? "")) await keepFor(record);

  /** @param {any} record */
  async function keepFor(record) {
    const id = backdropIn(record.body)?.picture;
    if (!id) return;
    const picture = pictures.get(id);
    const error = picture && (await storePicture(picture));
    const problem = error
      ? storageTrouble(error)
      : !picture && !(await readPicture(id)) && withoutPicture(record);
    if (problem && !problems.includes(problem)) problems.push(problem);
  }

  return { batches: saves, keepFor };
}

/** @param {string} base64 */
function decoded(base64) {
  const text = atob(base64);
  const view = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) view[at] = text.charCodeAt(at);
  return view.buffer;
}
