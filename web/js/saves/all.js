/** All the saves at once, which no first paint needs. */

import { readAll } from "./database.js";
import { LONGEST_NAME } from "./format.js";
import { inTurn, storageTrouble, unsaved } from "./store.js";

/**
 * Every record, the newest first, whether it can be opened or not.
 * @returns {Promise<{records: any[], deleted: any[], trouble?: string}>}
 */
export async function loadAll() {
  await inTurn(async () => {});
  /** @type {(stored: any[]) => any[]} */
  const merged = (stored) =>
    [...unsaved.values(), ...stored.filter(({ id }) => !unsaved.has(id))].sort(
      (a, b) => (b.updated || 0) - (a.updated || 0),
    );
  try {
    return { records: merged(await readAll("documents")), deleted: await readAll("trash") };
  } catch (error) {
    return { records: merged([]), deleted: [], trouble: storageTrouble(error) };
  }
}

/**
 * @param {string} wanted It gets a number if a save of its kind has it.
 * @param {(record: any) => unknown} isOfItsKind
 */
export async function unusedName(wanted, isOfItsKind) {
  const { records } = await loadAll();
  const taken = new Set(records.filter(isOfItsKind).map((one) => one.name));
  let name = wanted.slice(0, LONGEST_NAME);
  for (let number = 2; taken.has(name); number += 1)
    name = `${wanted.slice(0, LONGEST_NAME - 6)} (${number})`;
  return name;
}
