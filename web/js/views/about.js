/** What the app is, and whose work it stands on. */

import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { app } from "../shared/site.js";

/**
 * The file that the site builder writes in `licences/`, what it covers, and on which terms.
 * @type {[string, string, string][]}
 */
const SOFTWARE = [
  ["pyodide", "Pyodide", "MPL-2.0"],
  ["cpython", "CPython", "PSF-2.0"],
  ["emscripten", "Emscripten, musl, LLVM", "MIT, Apache-2.0"],
  ["libraries", "libffi, zlib, bzip2, Zstandard", "MIT, Zlib, BSD"],
  ["micropip", "micropip, packaging, mousebender", "MPL-2.0, BSD"],
  ["pyyaml", "PyYAML", "MIT"],
  ["uqr", "uqr", "MIT"],
  ["fraunces", "Fraunces", "OFL-1.1"],
];

/** @type {(file: string, text: string) => HTMLElement} */
const licence = (file, text) => h("a", { href: `${app}licences/${file}.txt`, target: "_blank" }, text);

/**
 * @param {HomePage} page
 * @returns {View}
 */
export function mount(page) {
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
      SOFTWARE.map(([file, name, terms]) => h("li", {}, licence(file, name), ` (${terms})`)),
    ),
    h("p", {}, licence("farstride", _("Read Farstride's own licence"))),
  );
  return { element };
}
