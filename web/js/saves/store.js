/** All the saves that this tab knows of: those in storage, and those that storage has not taken. */

import { _ } from "../shared/i18n.js";
import { lazily } from "../shared/lazily.js";
import { root } from "../shared/site.js";
import { read } from "./database.js";
import { faultOf } from "./format.js";

/** Documents that storage has not taken. They last as long as the tab. */
/** @type {Map<string, Saved>} */
export const unsaved = new Map();
/** All writes take turns, so that a page which opens a document finds what the last page saved. */
let queue = Promise.resolve();

/** @param {() => Promise<void>} write */
export function inTurn(write) {
  queue = queue.then(write);
  return queue;
}

/** Tells the other tabs the id of each save that changes. */
export const news = new BroadcastChannel(`farstride ${root}`);
/** @type {((id: string) => void) | undefined} */
let listener;
news.onmessage = ({ data }) => listener?.(data);

/** @param {typeof listener} next Hears of each save in another tab. A page has one listener at a time. */
export function onNews(next) {
  listener = next;
}

addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

/** @param {unknown} error */
export function storageTrouble(error) {
  const { name } = /** @type {Error} */ (error);
  if (name === "QuotaExceededError")
    return _("Not saved: this device's storage is full. Export a copy to keep it.");
  if (name === "VersionError")
    return _("Not saved: the saves here belong to a newer Farstride. Update the app, or export a copy.");
  return _(
    "This browser isn't letting Farstride save. Your work lasts until the tab is closed, so export a copy.",
  );
}

/**
 * @param {string} id
 * @returns {Promise<{saved?: Saved, fault?: string, record?: unknown}>}
 */
export async function load(id) {
  await queue;
  try {
    const record = unsaved.get(id) ?? (await read(id));
    if (!record) return { fault: _("There is no such save on this device. It may have been deleted.") };
    const fault = faultOf(record);
    return fault ? { fault, record } : { saved: { ...record, revision: Number(record.revision) || 0 } };
  } catch (error) {
    return { fault: storageTrouble(error) };
  }
}

/**
 * Gives the user these records as a file, or as several if one can't hold them.
 * @param {any[]} records
 */
export const exportFile = async (records) => (await lazily(import("./export.js")))?.exportSaves(records);
