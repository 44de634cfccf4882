/** What the app is, and whose work it stands on. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { app } from "../site.js";

/**
 * @param {HomePage} page
 * @returns {View}
 */
export function mount(page) {
  /** @type {(name: string, href: string, licence: string) => HTMLElement} */
  const software = (name, href, licence) =>
    h("li", {}, h("a", { href, target: "_blank", rel: "noopener" }, name), ` (${licence})`);
  const element = h(
    "div",
    { class: "prose" },
    h("h1", {}, _("About Farstride")),
    h(
      "p",
      {},
      _(
        "Farstride settles movement, terrain and travel at the tabletop. Its odds are worked out, not sampled.",
      ),
    ),
    h(
      "p",
      {},
      _(
        "Everything runs on your device. There is no account and no tracking, and nothing you enter is sent anywhere.",
      ),
    ),
    h("h2", {}, _("The games")),
    page.games.map((game) => h("p", {}, h("strong", {}, game.name), ". ", game.credit)),
    h(
      "p",
      {},
      _("The translations are model-made, with the terms of the games' own books. Corrections are welcome."),
    ),
    h("h2", {}, _("The software")),
    h("p", {}, _("Farstride is free under the MIT licence. It comes with:")),
    h(
      "ul",
      {},
      software("Pyodide", "https://github.com/pyodide/pyodide", "MPL-2.0"),
      software("CPython", "https://docs.python.org/3/license.html", "PSF-2.0"),
      software("micropip", "https://github.com/pyodide/micropip", "MPL-2.0"),
      software("PyYAML", "https://github.com/yaml/pyyaml", "MIT"),
      software("uqr", `${app}vendor/uqr-LICENSE.txt`, "MIT"),
      software("idb", `${app}vendor/idb-LICENSE.txt`, "ISC"),
      software("Fraunces", `${app}fonts/LICENSE.txt`, "OFL-1.1"),
    ),
  );
  return { element };
}
