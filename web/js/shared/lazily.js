/** Loads what the first paint of the home page and the calculators does without: scripts, texts and styles. */

import { h } from "./dom.js";
import { _, lastTexts, moreTexts } from "./i18n.js";
import { app } from "./site.js";
import { toast } from "./toasts.js";

/** @param {() => Promise<unknown>} load It runs once, or again after it has failed. */
function once(load) {
  /** @type {Promise<unknown> | undefined} */
  let loading;
  return () => {
    loading ??= load();
    loading.catch(() => {
      loading = undefined;
    });
    return loading;
  };
}

/** @param {string} name */
const loadStyles = (name) =>
  new Promise((onload, onerror) =>
    document.head.append(h("link", { rel: "stylesheet", href: `${app}css/${name}.css`, onload, onerror })),
  );

/** The texts and styles that the other views are first drawn with. */
export const loadForViews = once(() => Promise.all([moreTexts(), loadStyles("more")]));

/** All the rest of the texts and styles. */
export const loadRest = once(() => Promise.all([loadForViews(), lastTexts(), loadStyles("last")]));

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
