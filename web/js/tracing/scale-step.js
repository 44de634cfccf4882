/** The last step of tracing: how wide a hex is, and how the hexes are numbered. */

import { hexName } from "../map/geometry.js";
import { h } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { lengthOf, textBox, unitMenu } from "./scale-fields.js";
import { printedHex, usualShift } from "./sheet.js";

/** @type {import("./tracer.js").StepMaker} */
export function scaleStep({ work, viewer, say, hexSize }) {
  const across = textBox(hexSize.label, "across", (text) =>
    work.set({ scale: { ...work.draft.scale, across: text } }),
  );
  const unit = unitMenu(hexSize, (key) => work.set({ scale: { ...work.draft.scale, unit: key } }));
  const number = textBox(_("Ringed hex"), "number", (text) => work.set({ number: text }));

  return {
    title: _("Scale"),
    element: h("div", { class: "trace-fields" }, across.element, unit.element, number.element),
    tap() {},
    enter: () => viewer.closeUp([0, 0]),

    async show() {
      const { draft, sheet } = work;
      const matches = await work.matches();
      if (draft !== work.draft) return false;
      const printed =
        draft.number ??
        hexName(
          usualShift(
            sheet,
            matches.map(({ key }) => key),
          ),
        );
      across.element.hidden = draft.gridless; // its grid was made from these
      unit.element.hidden = draft.gridless;
      across.show(draft.scale.across);
      unit.show(draft.scale.unit);
      number.show(printed);
      viewer.setOverlay("faint");
      viewer.setPicture(sheet.picture);
      viewer.setMarks({ ringed: [[0, 0]] });
      const doubts = matches.filter(({ sure }) => !sure).length;
      const problem =
        (!lengthOf(draft.scale.across) && _("Give the width of a hex as a number, such as 6.")) ||
        (!printedHex(printed) && _("Give the ringed hex's column and row, as in 0304."));
      say(
        problem ||
          (draft.gridless
            ? _("The hexes are numbered from the ringed one. Change its number if you like.")
            : _("How wide is a hex? If the picture prints another number in the ringed hex, give that too.")),
        doubts > 0
          ? ngettext(
              "{n} doubtful hex gets the terrain that it is most like. You can repaint it later.",
              "{n} doubtful hexes get the terrain that they are most like. You can repaint them later.",
              doubts,
            )
          : _("Roads and rivers are not traced. Paint in those that matter."),
      );
      return !problem;
    },
  };
}
