/** Starts the app: draws the page first, and only then fetches anything heavy. */

import { startRouter } from "./app/router.js";
import { buildShell } from "./app/shell.js";
import { preparePython, pythonSettled, startPython } from "./python/client.js";
import { firstTexts } from "./shared/i18n.js";
import { withRest } from "./shared/lazily.js";
import { recall } from "./shared/memory.js";
import { embedded } from "./shared/site.js";

const html = document.documentElement;

async function start() {
  if (!embedded) preparePython();
  await firstTexts();
  buildShell();
  await startRouter();
  if (embedded) return reportHeight();

  if (!document.hidden) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  if (!document.querySelector(".read-only")) startPython(html.dataset.game || recall("game"));
  withRest(import("./shared/guard.js")).catch(console.warn);
  await pythonSettled;
  const offline = await withRest(import("./app/offline.js")).catch(() => undefined);
  offline?.keepOffline();
}

/** The host page sizes the frame by this. A height gives nothing away, so any host may have it. */
function reportHeight() {
  const report = () =>
    parent.postMessage({ farstride: "height", height: Math.ceil(document.body.offsetHeight) }, "*");
  new ResizeObserver(report).observe(document.body);
}

// This is not awaited: the views import this bundle, and could not be loaded until it had finished.
start();
