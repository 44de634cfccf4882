/** IndexedDB, in promises. Records come out as they went in: judging them is left to `format.js`. */

import { root } from "../site.js";

/** @typedef {"documents" | "trash"} Shelf */

/** Safari can leave a request to open unanswered for ever. */
const PATIENCE_MS = 8000;

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

function open() {
  opening ??= new Promise((resolve, reject) => {
    // The path is in the name, so that two copies of the site on one host keep apart.
    const request = indexedDB.open(`farstride ${new URL(root).pathname}`, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("trash", { keyPath: "id" });
      // The index answers "has it changed?" without reading a long log back.
      request.result
        .createObjectStore("documents", { keyPath: "id" })
        .createIndex("stamp", ["id", "version", "revision"]);
    };
    request.onsuccess = () => {
      const forget = () => {
        request.result.close();
        opening = undefined;
      };
      Object.assign(request.result, { onversionchange: forget, onclose: forget });
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("Storage did not answer")), PATIENCE_MS);
  });
  opening.catch(() => {
    opening = undefined;
  });
  return opening;
}

/**
 * Resolves once the transaction is committed, with whatever `work` passed to `done`.
 * @param {IDBTransactionMode} mode
 * @param {(shelf: (name: Shelf) => IDBObjectStore, then: (request: IDBRequest, next: (result: any) => void) => void, done: (value: any) => void) => void} work
 * @returns {Promise<any>}
 */
async function transact(mode, work) {
  const transaction = (await open()).transaction(["documents", "trash"], mode, { durability: "strict" });
  return new Promise((resolve, reject) => {
    /** @type {unknown} */
    let value;
    transaction.oncomplete = () => resolve(value);
    transaction.onabort = () => reject(transaction.error ?? new Error("Aborted"));
    /** @type {(request: IDBRequest, next: (result: any) => void) => void} */
    const then = (request, next) => {
      request.onsuccess = () => {
        try {
          next(request.result);
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      };
    };
    work(
      (name) => transaction.objectStore(name),
      then,
      (result) => {
        value = result;
      },
    );
  });
}

/**
 * A body is stored as JSON text, which is written several times faster than a long log's many small objects.
 * One that can't be parsed stays as it is, and so counts as damaged.
 * @param {any} stored
 */
function unpacked(stored) {
  try {
    return typeof stored?.body === "string" ? { ...stored, body: JSON.parse(stored.body) } : stored;
  } catch {
    return stored;
  }
}

/** @type {(shelf: Shelf) => Promise<any[]>} */
export const readAll = async (name) =>
  (await transact("readonly", (shelf, then, done) => then(shelf(name).getAll(), done))).map(unpacked);

/** @type {(id: string) => Promise<any>} */
export const read = (id) =>
  transact("readonly", (shelf, then, done) => then(shelf("documents").get(id), done)).then(unpacked);

/**
 * Writes the next revision, unless the stored one is no longer the one that `saved` was made from.
 * @type {(saved: Saved) => Promise<boolean>}
 */
export const writeIfUnchanged = (saved) =>
  transact("readwrite", (shelf, then, done) => {
    const { id, version, revision } = saved;
    const documents = shelf("documents");
    then(
      revision ? documents.index("stamp").count([id, version, revision]) : documents.count(id),
      (found) => {
        const unchanged = found === (revision ? 1 : 0);
        if (unchanged) documents.put({ ...saved, body: JSON.stringify(saved.body), revision: revision + 1 });
        done(unchanged);
      },
    );
  });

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
