/** IndexedDB, in promises. Records come out as they went in: judging them is left to `format.js`. */

import { dropSnapshot, MOST_FAILURES } from "../python/snapshot.js";
import { root } from "../shared/site.js";

/** @typedef {"documents" | "trash" | "pictures"} Shelf */

/**
 * @typedef {(
 *   shelf: (name: Shelf) => IDBObjectStore,
 *   then: (request: IDBRequest, next: (result: any) => void) => void,
 *   done: (value: any) => void,
 * ) => void} Work The requests of one transaction. It must do no harm if it is run again after it has succeeded.
 */

/** Safari can leave any request unanswered for ever. */
const PATIENCE_MS = 4000;
/** For a second try, since the first may only have been slow. */
const LAST_PATIENCE_MS = 30_000;

/**
 * Gives the function that runs a transaction on one database. That resolves once the transaction is committed, with
 * whatever its `work` passed to `done`. One that throws, fails or gets no answer is tried once more, on a new connection.
 * @param {string} suffix Ends the database's name.
 * @param {Shelf[]} shelves
 * @param {(database: IDBDatabase) => void} setUp Makes the shelves of a new database.
 * @returns {(mode: IDBTransactionMode, work: Work) => Promise<any>}
 */
export function useDatabase(suffix, shelves, setUp) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let opening;

  function disconnect() {
    opening?.then(
      (database) => database.close(),
      () => {},
    );
    opening = undefined;
  }

  // iOS drops the connection of a page in the background, and sends no event. A new one spares the wait to find out.
  document.addEventListener("visibilitychange", disconnect);

  function connect() {
    opening ??= new Promise((resolve, reject) => {
      // The path is in the name, so that two copies of the site on one host keep apart.
      const request = indexedDB.open(`farstride ${new URL(root).pathname}${suffix}`, 1);
      request.onupgradeneeded = () => setUp(request.result);
      request.onsuccess = () => {
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
      request.onerror = () => reject(request.error);
      setTimeout(reject, PATIENCE_MS, new Error("No answer"));
    });
    return opening;
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {Work} work
   * @param {number} patience In milliseconds.
   * @returns {Promise<any>}
   */
  async function attempt(mode, work, patience) {
    let transaction;
    try {
      const begun = (await connect()).transaction(shelves, mode, { durability: "strict" });
      transaction = begun;
      return await new Promise((resolve, reject) => {
        /** @type {unknown} */
        let value;
        begun.oncomplete = () => resolve(value);
        begun.onabort = () => reject(begun.error ?? new Error("Aborted"));
        setTimeout(reject, patience, new Error("No answer"));
        work(
          (name) => begun.objectStore(name),
          (request, next) => {
            request.onsuccess = () => {
              try {
                next(request.result);
              } catch (error) {
                reject(error);
              }
            };
          },
          (result) => {
            value = result;
          },
        );
      });
    } catch (error) {
      try {
        transaction?.abort();
      } catch {
        // It has ended already, and may even have been committed.
      }
      disconnect();
      throw error;
    }
  }

  return (mode, work) =>
    attempt(mode, work, PATIENCE_MS).catch(async (error) => {
      if (error?.name === "QuotaExceededError") await dropSnapshot(MOST_FAILURES);
      return attempt(mode, work, LAST_PATIENCE_MS);
    });
}

export const transact = useDatabase("", ["documents", "trash"], (database) => {
  database.createObjectStore("trash", { keyPath: "id" });
  // The index answers "has it changed?" without reading a long log back.
  database
    .createObjectStore("documents", { keyPath: "id" })
    .createIndex("stamp", ["id", "version", "revision"]);
});

/** @type {WeakMap<object, string>} The JSON of logs, as they were read or written, or as worked out ahead. A body never changes. */
export const bodyTexts = new WeakMap();

/**
 * A body is stored as JSON text, which is written several times faster than a long log's many small objects.
 * One that can't be parsed stays as it is, and so counts as damaged.
 * @param {any} stored
 */
function unpacked(stored) {
  try {
    if (typeof stored?.body !== "string") return stored;
    const body = JSON.parse(stored.body);
    if (body?.log) bodyTexts.set(body, stored.body);
    return { ...stored, body };
  } catch {
    return stored;
  }
}

/** @param {Saved["body"]} body */
function packed(body) {
  const text = bodyTexts.get(body) ?? JSON.stringify(body);
  if (body?.log) bodyTexts.set(body, text);
  return text;
}

/** @type {(shelf: Shelf) => Promise<any[]>} */
export const readAll = async (name) =>
  (await transact("readonly", (shelf, then, done) => then(shelf(name).getAll(), done))).map(unpacked);

/** @type {(id: string) => Promise<any>} */
export const read = (id) =>
  transact("readonly", (shelf, then, done) => then(shelf("documents").get(id), done)).then(unpacked);

/** @type {(record: Omit<Saved, "body">) => string} Tells one write from any other. */
const stampOf = ({ id, version, revision, updated }) => [id, version, revision, updated].join();

/** The stamps of this tab's writes that storage has not confirmed. Any of them may have been committed. */
const unconfirmed = new Set();

/**
 * Writes the next revision, unless someone else has changed the record since `saved` was made from it.
 * @param {Saved} saved
 * @returns {Promise<number>} The revision that it is stored as, or 0 if it was not written.
 */
export async function writeIfUnchanged(saved) {
  const { id, version, revision } = saved;
  let stamp = "";
  const written = await transact("readwrite", (shelf, then, done) => {
    const documents = shelf("documents");
    const writeOver = (/** @type {number} */ last) => {
      const next = { ...saved, body: packed(saved.body), revision: last + 1 };
      documents.put(next);
      stamp = stampOf(next);
      unconfirmed.add(stamp);
      done(next.revision);
    };
    then(
      revision ? documents.index("stamp").count([id, version, revision]) : documents.count(id),
      (found) => {
        if (found === (revision ? 1 : 0)) return writeOver(revision);
        then(documents.get(id), (stored = {}) => {
          if (stampOf(stored) === stamp) done(stored.revision);
          else if (stored.version < version && stored.revision === revision) writeOver(revision);
          else if (unconfirmed.has(stampOf(stored))) writeOver(stored.revision);
          else done(0);
        });
      },
    );
  });
  unconfirmed.delete(stamp);
  return written;
}
