/** Makes the snapshot that the next visit starts from, in a worker of its own, while the app is idle. */

import { openChannel, workerSetup } from "./channel.js";
import { idleFor } from "./client.js";
import {
  beginRisk,
  dropSnapshot,
  MOST_FAILURES,
  noteSnapshot,
  snapshotNote,
  snapshotPlace,
} from "./snapshot.js";

const IDLE_MS = 3000;
const PATIENCE_MS = 120_000;
/** Over ten times its size, so that it is never what fills the storage. */
const ROOM_NEEDED = 400e6;

/** To be called once the whole release is stored, so that nothing is downloaded for it. */
export async function keepSnapshot() {
  while (idleFor() < IDLE_MS) await new Promise((resolve) => setTimeout(resolve, IDLE_MS - idleFor()));
  await navigator.locks?.request(snapshotPlace.cacheName, { ifAvailable: true }, async (lock) => {
    if (!lock || snapshotNote().status === "kept") return;
    if (snapshotNote().status !== "none") await dropSnapshot(1); // a page has crashed on it
    const { quota = 0, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (snapshotNote().failures >= MOST_FAILURES || quota - usage < ROOM_NEEDED) return;
    if (!noteSnapshot("none")) return; // the next visit would not know of it
    const endRisk = beginRisk("making");
    const made = (await make()) && snapshotNote().status === "making";
    endRisk();
    if (made) noteSnapshot("kept");
    else await dropSnapshot(1);
  });
}

/** @returns {Promise<boolean>} */
function make() {
  return new Promise((resolve) => {
    const worker = openChannel(({ ready, failed }) => {
      if (failed) console.warn(failed);
      if (ready || failed) end(!failed);
    });
    const timer = setTimeout(() => end(false), PATIENCE_MS);
    /** @param {boolean} made */
    function end(made) {
      clearTimeout(timer);
      worker.stop();
      resolve(made);
    }
    worker.send({ setup: workerSetup(), keepAt: snapshotPlace });
  });
}
