/** Loads a part of the app that most visits never need. */

import { _, withTexts } from "./i18n.js";
import { toast } from "./toasts.js";

/**
 * @template Module
 * @param {Promise<Module>} loading An `import()`.
 * @returns {Promise<Module | undefined>} Nothing if it failed, which the user has then been told.
 */
export function lazily(loading) {
  return withTexts(loading).catch((error) => {
    console.warn(error);
    toast("lazily", [_("That part didn't load. Check your connection, and reload the page.")], 6);
    return undefined;
  });
}
