/** How a pack is written, in one sheet. */

import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { root } from "../shared/site.js";

export function showGuide() {
  const points = [
    [_("A line is a name, a colon, a space and a value."), "name: Cold north\nextends: bx"],
    [_("What belongs to a name goes under it, two spaces further in."), "food:\n  forage: 2\n  hunt: 2"],
    [_("Braces keep it on one line, with commas between."), "terrain:\n  hills: {speed: 1/2, lost: 3}"],
    [_("A line that starts with # changes nothing."), "rest:\n  #after_days: 6"],
    [
      _("A table from a book is pasted after |, with all its lines indented."),
      "tables:\n  creatures: |\n    1-4 2d6 wolves\n    5-6 An ogre",
    ],
    [_("To learn how anything else is written, change it under Tables, and see what is added to the text.")],
  ];
  openSheet(
    _("How a pack is written"),
    points.map(([words, example]) =>
      h("div", { class: "guide-point" }, h("p", {}, words), example && h("pre", { lang: "en" }, example)),
    ),
    h("a", { class: "button", href: `${root}manual/packs.html` }, _("Manual (in English)")),
  );
}
