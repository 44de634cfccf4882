/** Loads what the first paint of the home page and the calculators does without: scripts, texts and styles. */

import { h } from "./dom.js";
import { _, moreTexts } from "./i18n.js";
import { app } from "./site.js";
import { toast } from "./toasts.js";

/** @type {Promise<unknown> | undefined} */
let rest;

/** The rest of the texts and styles. */
export function loadRest() {
  rest ??= Promise.all([
    moreTexts(),
    new Promise((onload, onerror) =>
      document.head.append(h("link", { rel: "stylesheet", href: `${app}css/more.css`, onload, onerror })),
    ),
  ]);
  rest.catch(() => {
    rest = undefined;
  });
  return rest;
}

/** @type {<Module>(loading: Promise<Module>) => Promise<Module>} An `import()`, once its texts and styles are here too. */
export const withRest = async (loading) => (await Promise.all([loading, loadRest()]))[0];

/**
 * The same, for a part that the user has asked for.
 * @template Module
 * @param {Promise<Module>} loading
 * @returns {Promise<Module | undefined>} Nothing if it failed, which the user has then been told.
 */
export function lazily(loading) {
  return withRest(loading).catch((error) => {
    console.warn(error);
    toast("lazily", [_("That part didn't load. Check your connection, and reload the page.")], 6);
    return undefined;
  });
}
