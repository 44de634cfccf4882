/** The menu of languages. */

import { h } from "../shared/dom.js";
import { _, lang } from "../shared/i18n.js";
import { remember } from "../shared/memory.js";
import { embedded, site } from "../shared/site.js";

/** @param {() => Promise<string | undefined>} here An address that holds all that is on the page, which is loaded again. */
export function languageMenu(here) {
  const options = Object.entries(site.languages).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === lang }, name),
  );
  async function choose() {
    const url = new URL((await here()) ?? location.href);
    // The address names a language only where it must, so that a copy of it follows its reader.
    if (remember("lang", menu.value)) url.searchParams.delete("lang");
    else url.searchParams.set("lang", menu.value);
    if (embedded) {
      url.searchParams.set("embed", "1");
      url.searchParams.set("theme", String(document.documentElement.dataset.theme));
      return location.replace(url);
    }
    history.replaceState(history.state, "", url);
    location.reload();
  }
  const menu = h("select", { "aria-label": _("Language"), onchange: choose }, options);
  return h("div", { class: "icon-button language" }, h("span", { "aria-hidden": "true" }, lang), menu);
}
