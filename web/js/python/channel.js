/** A way to send messages to a Python: in a worker, or on the page where a worker can't be had. */

import { lang } from "../shared/i18n.js";
import { app, root, site } from "../shared/site.js";

/** @typedef {{send: (message: object) => void, stop: () => void, canStop?: boolean}} Channel */
/** @typedef {{id?: number, reply?: string, progress?: number, ready?: boolean, failed?: string}} FromPython */

/** @returns {import("./runtime.js").Setup} */
export const workerSetup = () => ({
  root,
  app,
  lang,
  runtime: site.runtime,
  touchPoints: navigator.maxTouchPoints,
});

/** @type {(receive: (message: FromPython) => void) => Channel} */
export function openChannel(receive) {
  // A sandboxed frame has no origin, and may not start a worker.
  if (globalThis.origin === "null") return openOnPage(receive);
  try {
    const worker = window.earlyWorker ?? new Worker(`${app}js/python/worker.js`, { type: "module" });
    delete window.earlyWorker;
    worker.onmessage = (event) => receive(event.data);
    worker.onerror = (event) => receive({ failed: event.message ?? "The worker could not start" });
    return { send: (message) => worker.postMessage(message), stop: () => worker.terminate(), canStop: true };
  } catch {
    return openOnPage(receive);
  }
}

/** @type {typeof openChannel} */
function openOnPage(receive) {
  let stopped = false;
  const deliver = (/** @type {FromPython} */ message) => stopped || receive(message);
  const service = import("./service.js").then(({ serve }) => serve(deliver));
  return {
    send: (message) =>
      service.then((handle) => handle(message)).catch((error) => deliver({ failed: String(error) })),
    stop() {
      stopped = true;
    },
  };
}
