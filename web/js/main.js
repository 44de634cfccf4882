/** Starts the app: draws the page first, and only then fetches anything heavy. */

import { loadTexts } from "./i18n.js";
import { startPython } from "./python/client.js";
import { startRouter } from "./router.js";
import { buildShell } from "./shell.js";

await loadTexts();
buildShell();
await startRouter();

const html = document.documentElement;
// After the first paint and its font, so that the runtime's megabytes don't compete with them.
await new Promise((resolve) =>
  document.hidden ? resolve(0) : requestAnimationFrame(() => setTimeout(resolve)),
);
startPython(html.dataset.game || undefined);
