/** Deleting, restoring and erasing a save. */

import { transact } from "./database.js";

/** @typedef {import("./database.js").Shelf} Shelf */

/**
 * Moves a record, untouched, to another shelf, or with none drops it for good.
 * @type {(id: IDBValidKey, from: Shelf, to?: Shelf) => Promise<void>}
 */
export const move = (id, from, to) =>
  transact("readwrite", (shelf, then) =>
    then(shelf(from).get(id), (stored) => {
      if (stored && to) shelf(to).put(stored);
      shelf(from).delete(id);
    }),
  );
