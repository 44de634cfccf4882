/**
 * Python's side of the messages. The first one in is the setup, and each later one a call.
 * A worker that is sent `{setup, keepAt}` makes a snapshot there instead, and is then `ready`.
 * Out go `{progress}`, `{ready}`, `{id, reply}`, and `{failed}` for anything that went wrong.
 */

import { boot, makeSnapshot } from "./runtime.js";

/** @param {(message: object) => void} send */
export function serve(send) {
  /** @type {import("./runtime.js").Call} */
  let call;
  let queue = Promise.resolve();
  let percent = -1;

  /** @param {number} share */
  function progress(share) {
    if (Math.floor(share * 100) === percent) return;
    percent = Math.floor(share * 100);
    send({ progress: percent });
  }

  /** @param {any} message */
  async function handle({ setup, keepAt, id, operation, game, payload }) {
    percent = -1;
    if (!setup) return send({ id, reply: await call(operation, game, payload) });
    if (keepAt) await makeSnapshot(setup, keepAt);
    else call = await boot(setup, progress);
    send({ ready: true });
  }

  return (/** @type {unknown} */ message) => {
    queue = queue.then(() => handle(message)).catch((error) => send({ failed: String(error) }));
  };
}
