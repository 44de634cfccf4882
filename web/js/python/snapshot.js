/**
 * What the page knows of the snapshot of Python's memory, from which a return visit starts.
 * A snapshot belongs to one release in one browser. Whatever goes wrong with it, a normal start takes its place.
 */

import { recall, remember } from "../shared/memory.js";
import { app, root } from "../shared/site.js";

/**
 * A page that crashes leaves the status at `making` or `starting`, which is how the next one knows.
 * @typedef {{key: string, status: "none" | "making" | "kept" | "starting", failures: number}} SnapshotNote
 */

/** After this many, there is none until the next release or browser. */
export const MOST_FAILURES = 3;

export const snapshotPlace = {
  cacheName: `farstride snapshot ${root}`,
  key: `${app}snapshot?${encodeURIComponent(navigator.userAgent)}`,
};

/** @returns {SnapshotNote} */
export function snapshotNote() {
  const note = recall("snapshot");
  return note?.key === snapshotPlace.key ? note : { key: snapshotPlace.key, status: "none", failures: 0 };
}

/** @param {SnapshotNote["status"]} status */
export const noteSnapshot = (status) => remember("snapshot", { ...snapshotNote(), status });

/**
 * Notes that risky work has begun. If the page is left in the middle of it, that was no crash.
 * A start holds the snapshot's lock, as its maker does, so that another tab can tell it from a page that has crashed.
 * @param {"making" | "starting"} status
 * @returns {() => void} To be called when it is over. It puts the status back, unless that has changed meanwhile.
 */
export function beginRisk(status) {
  const before = snapshotNote().status;
  let release = () => {};
  const over = new Promise((resolve) => {
    release = () => resolve(undefined);
  });
  if (status === "starting")
    navigator.locks?.request(snapshotPlace.cacheName, { mode: "shared" }, () => over).catch(console.warn);
  noteSnapshot(status);
  addEventListener("pagehide", end);
  function end() {
    removeEventListener("pagehide", end);
    if (snapshotNote().status === status) noteSnapshot(before);
    release();
  }
  return end;
}

/** @param {number} failures How many more to count against it. */
export async function dropSnapshot(failures) {
  const note = snapshotNote();
  remember("snapshot", { ...note, status: "none", failures: note.failures + failures });
  await globalThis.caches?.delete(snapshotPlace.cacheName).catch(console.warn);
}

/** Whether there is one to start from. That of another release or browser is dropped. */
export function hasSnapshot() {
  const note = recall("snapshot");
  if (note && note.key !== snapshotPlace.key) dropSnapshot(0);
  return snapshotNote().status === "kept";
}
