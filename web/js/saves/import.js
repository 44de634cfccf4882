/** Adds the saves in files to those on this device. */

import { checkLog } from "../play/session.js";
import { loadAll } from "./all.js";
import { writeIfUnchanged } from "./database.js";
import { readFiles } from "./file.js";
import { faultOf, fresh } from "./format.js";
import { nameOf } from "./labels.js";
import { askToKeep } from "./lasting.js";
import { takePictures } from "./picture-import.js";
import { news, storageTrouble, unsaved } from "./store.js";

/** @typedef {{added: number, known: number, problems: string[]}} Report `known` were here already. */

/** Imports take turns, so that the second of two finds what the first one added. */
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @param {File[]} files
 * @returns {Promise<Report>}
 */
export function importSaves(files) {
  const report = queue.then(() => addAll(files));
  queue = report.catch(() => {});
  return report;
}

/** @type {(record: Saved) => string} The same for two saves that differ in nothing but their dates. */
const contentOf = (record) => JSON.stringify([record.kind, record.game, nameOf(record), record.body]);

/** @param {File[]} files */
async function addAll(files) {
  const read = await readFiles(files);
  const { problems } = read;
  const { batches, keepFor } = await takePictures(read.batches, problems);
  const report = { added: 0, known: 0, problems };
  const dateFor = createDater();
  for (const batch of batches) {
    // Saves that are alike within one file all come in: the user had them all.
    const here = new Set((await loadAll()).records.filter((one) => !faultOf(one)).map(contentOf));
    for (const record of batch) {
      if (!faultOf(record) && here.has(contentOf(record))) {
        report.known += 1;
        continue;
      }
      const fault = faultOf(record) ?? ("log" in record.body && (await checkLog(record)));
      if (fault) {
        problems.push(`${nameOf(record)}: ${fault}`);
        continue;
      }
      await keepFor(record);
      const saved = { ...fresh({ ...record, name: nameOf(record) }), updated: dateFor(record.updated) };
      await writeIfUnchanged(saved).catch((error) => {
        unsaved.set(saved.id, saved);
        if (!problems.includes(storageTrouble(error))) problems.push(storageTrouble(error));
      });
      report.added += 1;
    }
  }
  if (report.added > 0) {
    news.postMessage("");
    askToKeep();
  }
  return report;
}

/**
 * Gives each save the date in its file, or the present if it has none that can be true. The list is sorted by
 * date, so one that would tie with an earlier save is put a millisecond before it, which keeps the file's order.
 */
function createDater() {
  const now = Date.now();
  const taken = new Set();
  return (/** @type {unknown} */ given) => {
    let time = typeof given === "number" && given > 0 && given < now ? given : now;
    while (taken.has(time)) time -= 1;
    taken.add(time);
    return time;
  };
}
