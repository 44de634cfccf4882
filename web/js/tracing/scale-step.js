/** The last step of tracing: how wide a hex is, and how the hexes are numbered. */

import { hexName } from "../map/geometry.js";
import { h } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { numberingOf, numberOf, printedHex } from "./numbering.js";
import { lengthOf, textBox, tickBox, unitMenu } from "./scale-fields.js";

/** @type {import("./tracer.js").StepMaker} */
export function scaleStep({ work, viewer, say, hexSize }) {
  const across = textBox(hexSize.label, "across", (text) =>
    work.set({ scale: { ...work.draft.scale, across: text } }),
  );
  const unit = unitMenu(hexSize, (key) => work.set({ scale: { ...work.draft.scale, unit: key } }));
  const number = textBox(_("Ringed hex"), "number", (text) => work.set({ number: text }));
  const shifted = tickBox((swapped) => work.set({ swapped }));

  return {
    title: _("Scale"),
    element: h(
      "div",
      { class: "stack" },
      h("div", { class: "trace-fields" }, across.element, unit.element, number.element),
      shifted.element,
    ),
    tap() {},
    enter: () => viewer.closeUp([[0, 0]]),

    async show() {
      const { draft, sheet } = work;
      const matches = await work.matches();
      if (draft !== work.draft) return false;
      const marked = printedHex(draft.number ?? "");
      const numbering = numberingOf(
        sheet,
        matches.map(({ key }) => key),
        { marked, swapped: draft.swapped },
      );
      // A picture with no grid prints no numbers, and has had its scale.
      for (const { element } of [across, unit, shifted]) element.hidden = draft.gridless;
      across.show(draft.scale.across);
      unit.show(draft.scale.unit);
      number.show(draft.number ?? hexName(numbering.marked));
      shifted.show(
        sheet.picture.pointy ? _("Odd rows are further right") : _("Odd columns are lower"),
        numbering.swapped,
      );
      /** @type {Marks["numbers"]} */
      const numbers = sheet.hexes
        .filter(([column, row]) => Math.abs(column) < 2 && Math.abs(row) < 2)
        .map((hex) => [...hex, hexName(numberOf(sheet, numbering, hex))]);
      viewer.setOverlay("faint");
      viewer.setPicture(sheet.picture);
      viewer.setMarks({ ringed: [[0, 0]], numbers });
      const doubts = matches.filter(({ sure }) => !sure).length;
      const problem =
        (!lengthOf(draft.scale.across) && _("Give the width of a hex as a number, such as 6.")) ||
        (draft.number !== undefined && !marked && _("Give the ringed hex's column and row, as in 0304."));
      say(
        problem ||
          (draft.gridless
            ? _("The hexes are numbered from the ringed one. Change its number if you like.")
            : _("Give the width of a hex, and make the numbers match the picture's.")),
        doubts > 0
          ? ngettext(
              "{n} hex with a red dot gets its likeliest terrain.",
              "{n} hexes with a red dot get their likeliest terrain.",
              doubts,
            )
          : _("Roads and rivers are not traced. Paint in those that matter."),
      );
      return !problem;
    },
  };
}
