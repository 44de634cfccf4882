/** Gives saves to the user as files. */

import { namedFile } from "../shared/files.js";
import { handOver } from "../shared/handover.js";
import { _ } from "../shared/i18n.js";
import { writeFiles } from "./file.js";
import { pictureDocuments } from "./picture-export.js";

/** Leaves room in a file's name for its number. */
const LONGEST_STEM = 48;

/**
 * @param {any[]} records
 * @returns {Promise<boolean>} Whether the user took every file.
 */
export async function exportSaves(records) {
  const now = new Date();
  const today = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => `${n}`.padStart(2, "0"));
  const name =
    records.length === 1 && typeof records[0].name === "string"
      ? records[0].name
      : `farstride-saves-${today.join("-")}`;
  const files = writeFiles([...records, ...(await pictureDocuments(records))]).map((text, at, all) =>
    namedFile(all.length > 1 ? `${name.slice(0, LONGEST_STEM)}-${at + 1}` : name, "json", text),
  );
  return handOver(files, _("This is too much for one file. Save each of these, and import them together."));
}
