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
 * @param {"making" | "starting"} status
 * @returns {AbortController} To be aborted when it is over.
 */
export function beginRisk(status) {
  const [before, risk] = [snapshotNote().status, new AbortController()];
  noteSnapshot(status);
  addEventListener("pagehide", () => noteSnapshot(before), { signal: risk.signal });
  return risk;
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
