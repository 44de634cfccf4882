/** The first step of tracing: hexes are laid on the picture, by its own grid or by a scale. */

import { through } from "../map/affine.js";
import { ACROSS, centre } from "../map/geometry.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { button } from "../shared/widgets.js";
import { gridThrough, pulled } from "./grid-fit.js";
import { lengthOf, textBox, tickBox, unitMenu } from "./scale-fields.js";
import { countHexes, FEWEST_HEXES, MOST_HEXES } from "./sheet.js";
import { findGrid } from "./survey.js";

/** In pixels: marks closer than this are a slip. */
const LEAST_GAP = 6;

/** @type {import("./tracer.js").StepMaker} */
export function gridStep({ work, viewer, say, hexSize }) {
  const [whole] = work.levels;
  /** @param {import("./grid-fit.js").Grid} grid */
  const isUsable = (grid) => countHexes(whole, grid) >= FEWEST_HEXES && countHexes(whole, grid) <= MOST_HEXES;
  /** @type {(gridless?: boolean) => void} */
  const startOver = (gridless = work.draft.gridless) =>
    work.mark({
      gridless,
      marks: [],
      grid: undefined,
      snapped: false,
      number: undefined,
      swapped: undefined,
    });

  const kinds = [
    { gridless: false, label: _("It has hexes"), icon: "hex" },
    { gridless: true, label: _("It has no grid"), icon: "ruler" },
  ].map((kind) => ({
    ...kind,
    input: h("input", { type: "radio", name: "gridless", onchange: () => startOver(kind.gridless) }),
  }));
  const between = textBox(_("Distance from 1 to 2"), "between", (text) => rescale({ between: text }));
  const across = textBox(hexSize.label, "across", (text) => rescale({ across: text }));
  const unit = unitMenu(hexSize, (key) => rescale({ unit: key }));
  const pointy = tickBox((ticked) => rescale({ pointy: ticked }));
  const scaleRow = h("div", { class: "trace-fields" }, between.element, across.element, unit.element);
  const actions = h("div", { class: "trace-actions" });
  const again = button(_("Mark again"), () => startOver(), { icon: "again" });
  const byHand = button(_("Adjust by hand"), () => work.mark({ snapped: false }), { icon: "pen" });

  /**
   * The grid of a picture that has none of its own, if the marks and the scale give one.
   * @type {(marks: Point[], scale: typeof work.draft.scale) => import("./grid-fit.js").Grid | undefined}
   */
  function scaledGrid([first, second], scale) {
    if (!first || !second) return undefined;
    const side = (gap(first, second) * lengthOf(scale.across)) / lengthOf(scale.between) / ACROSS;
    /** @type {import("./grid-fit.js").Grid} */
    const grid = { pointy: scale.pointy, toPicture: [side, 0, 0, side, ...first] };
    return isUsable(grid) ? grid : undefined;
  }

  /** @param {Partial<typeof work.draft.scale>} changes */
  function rescale(changes) {
    const scale = { ...work.draft.scale, ...changes };
    work.set({ scale, grid: scaledGrid(work.draft.marks, scale) });
  }

  const outOfRange = () =>
    _("That makes too many hexes or too few. A picture can have from {least} to {most}.", {
      least: FEWEST_HEXES,
      most: MOST_HEXES,
    });

  function instruction() {
    const { gridless, marks, grid, snapped, scale } = work.draft;
    if (!gridless && !grid)
      return marks.length === 0
        ? _("Zoom in, and tap the middle of any hex.")
        : _("Now tap the middle of a hex that touches it.");
    if (!gridless)
      return snapped
        ? _("The picture's grid is found. Check that the red lines lie on it at the edges too.")
        : _("Where the red grid slips, tap the middle of the picture's hex. Work outwards from the mark.");
    if (marks.length < 2)
      return _("Tap two points that are a known distance apart, such as the ends of the scale bar.");
    if (grid)
      return _("These are the hexes that routes will go by. Smaller ones follow the land more closely.");
    return lengthOf(scale.between) && lengthOf(scale.across)
      ? outOfRange()
      : _("Give the distance between the two points, and the width of a hex.");
  }

  return {
    title: _("Grid"),
    element: h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "chips even", role: "radiogroup", "aria-label": _("Grid") },
        kinds.map(({ input, label, icon: name }) => h("label", { class: "chip" }, input, icon(name), label)),
      ),
      scaleRow,
      actions,
    ),

    async tap(hex, pixel) {
      const { gridless, marks, grid, snapped, scale } = work.draft;
      const [first, second] = marks;
      if (!first) return work.mark({ marks: [pixel] });
      if (second) {
        const next = grid && !gridless && !snapped && pulled(grid, centre(work.sheet.picture, hex), pixel);
        return next && isUsable(next) ? work.mark({ grid: next }) : undefined;
      }
      if (gap(first, pixel) < LEAST_GAP) return;
      if (gridless) return work.mark({ marks: [first, pixel], grid: scaledGrid([first, pixel], scale) });
      const rough = gridThrough(first, pixel);
      if (!isUsable(rough)) return say(outOfRange());
      say(_("Looking for the grid…"));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))); // so that this is seen
      const found = findGrid(work.levels, rough);
      if (work.draft.marks === marks)
        work.mark({ marks: [first, pixel], grid: found ?? rough, snapped: Boolean(found) });
    },

    show() {
      const { gridless, marks, grid, snapped, scale } = work.draft;
      for (const kind of kinds) kind.input.checked = kind.gridless === gridless;
      scaleRow.hidden = !gridless || marks.length < 2;
      between.show(scale.between);
      across.show(scale.across);
      unit.show(scale.unit);
      pointy.show(_("Pointed tops"), scale.pointy);
      const offered = [
        marks.length > 0 && again,
        snapped && byHand,
        !scaleRow.hidden && pointy.element,
      ].filter(Boolean);
      if (
        offered.length !== actions.children.length ||
        offered.some((one, at) => one !== actions.children[at])
      )
        fill(actions, offered);
      viewer.setOverlay(grid ? "grid" : "none");
      viewer.setPicture(work.sheet.picture);
      const pins = marks.map((mark) => through(work.sheet.fit, mark));
      viewer.setMarks({ pins: gridless || !grid ? pins : snapped ? [] : [[0, 0]] });
      say(instruction());
      return Boolean(grid);
    },
  };
}

/** @type {(a: Point, b: Point) => number} */
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
